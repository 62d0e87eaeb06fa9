"""What every game must do, at every seat count."""

import json
from dataclasses import replace
from random import Random

import pytest

from games import catalog
from games.bots.selfplay import play_out
from games.engine.match import Match, replay
from games.engine.refusals import Conflict, Invalid, TooSoon
from games.engine.steps import STEP_CODEC, Expiry, Move
from tests.games.conformance.entries import ENTRIES
from tests.games.conformance.secrecy import leaks_in
from tests.games.conformance.walk import standing_prompts, walk


def _seat_counts(entry, options):
    rules = entry.listing.rules
    return rules.seat_counts(rules.options_type.model_validate(options))


_TABLES = [
    pytest.param((entry, seats, options), id=f"{game}-{seats}-seats-options-{number}")
    for game, entry in ENTRIES.items()
    for number, options in enumerate(entry.options)
    for seats in (
        entry.sampled_seats[number] if entry.sampled_seats else _seat_counts(entry, options)
    )
]


@pytest.fixture(scope="module", params=_TABLES)
def game(request):
    entry, seats, options = request.param
    return walk(entry, seats, options, seed=seats)


def test_every_game_in_the_catalog_has_an_entry():
    assert set(catalog.LISTINGS) <= set(ENTRIES)


def test_random_play_ends_with_a_rank_for_each_player(game):
    usual = [{}] if game.seats in _seat_counts(game.entry, {}) else []
    for seed, options in enumerate([game.options] * 3 + usual, start=100):
        last = walk(game.entry, game.seats, options, seed).moments[-1]
        ranks = last.after.outcome().ranks
        moderator = game.rules.moderator(last.after.state)
        assert [rank is None for rank in ranks] == [s == moderator for s in range(game.seats)]
        assert 1 in ranks
        assert last.events[-1].type == "game_ended"
        assert (standing_prompts(last.after), last.after.timers()) == ([], ())


def test_a_game_in_which_nobody_moves_still_ends(game):
    last = walk(game.entry, game.seats, game.options, seed=1, expiry_share=1).moments[-1]
    ending = "game_ended" if last.after.outcome() else "abandoned"
    assert last.events[-1].type == ending
    assert (standing_prompts(last.after), last.after.timers()) == ([], ())
    if game.rules.closes_when_idle:
        assert len(game.rules.rounds(last.after.state)) == 1
    else:
        assert ending == "game_ended"


def test_every_offered_choice_is_accepted(game):
    for moment in game.moments:
        for seat, prompt in standing_prompts(moment.after):
            assert len(set(prompt.offered)) == len(prompt.offered) >= prompt.choose > 0
            for first in range(len(prompt.offered)):
                choice = (prompt.offered * 2)[first : first + prompt.choose]
                move = Move(max(moment.step.at, prompt.not_before), seat, prompt.key, choice)
                following, _events = moment.after.after(move, game.chance)
                assert prompt.key not in [other.key for other in following.prompts(seat)]


def _wrong_moves(legal, prompt, vocabulary):
    choice = legal.choice
    for item in vocabulary - {*prompt.offered}:
        kind = Conflict if item in prompt.withdrawn else Invalid
        yield kind, replace(legal, choice=(*choice[1:], item))
    yield Invalid, replace(legal, choice=choice[1:])
    yield Invalid, replace(legal, choice=(*choice, prompt.offered[-1]))
    if prompt.choose > 1:
        yield Invalid, replace(legal, choice=choice[:1] * prompt.choose)
    yield Conflict, replace(legal, prompt="no such key")
    yield Conflict, replace(legal, seat=-1)
    if prompt.not_before:
        yield TooSoon, replace(legal, at=prompt.not_before - 1)


def test_every_other_choice_is_refused(game):
    asked = [(m, *standing) for m in game.moments for standing in standing_prompts(m.after)]
    vocabulary = {"", "nonsense"}.union(*(prompt.offered for _m, _seat, prompt in asked))
    for moment, seat, prompt in asked:
        now = max(moment.step.at, prompt.not_before)
        legal = Move(now, seat, prompt.key, prompt.offered[: prompt.choose])
        for kind, move in _wrong_moves(legal, prompt, vocabulary):
            with pytest.raises(kind):
                moment.after.after(move, game.chance)


def test_states_steps_and_events_survive_json(game):
    for moment in game.moments:
        snapshot = json.loads(json.dumps(moment.after.snapshot()))
        assert Match.from_snapshot(game.rules, game.seats, snapshot) == moment.after
        assert STEP_CODEC.validate_json(STEP_CODEC.dump_json(moment.step)) == moment.step
        events = [event.as_json() for event in moment.events]
        assert json.loads(json.dumps(events)) == events
        # Clients are sent an event's data beside these two fields.
        assert not any({"n", "type"} & set(event.data) for event in moment.events)


def test_the_same_seed_and_steps_give_the_same_game(game):
    steps = [moment.step for moment in game.moments]
    replayed = replay(game.rules, game.seats, game.options, game.chance, steps)
    assert list(replayed) == [(moment.after, moment.events) for moment in game.moments]


def test_what_a_viewer_cannot_know_changes_nothing_that_they_are_shown(game):
    assert leaks_in(game) == set()


def test_a_refusal_tells_nothing_that_the_seat_cannot_know(game):
    random = Random(0)
    for moment in game.moments[:12]:
        state, prompts = moment.after.state, standing_prompts(moment.after)
        items = {"nonsense"}.union(*(prompt.offered for _seat, prompt in prompts))
        for seat, prompt in prompts:
            twin, _step = game.entry.disguise(state, None, seat, random)
            for item in items - {*prompt.offered}:
                reason = game.rules.why_not(state, seat, prompt, item)
                assert game.rules.why_not(twin, seat, prompt, item) == reason


def test_a_prompt_keeps_its_key_while_other_seats_move(game):
    for moment in (m for m in game.moments if isinstance(m.step, Move)):
        if not set(moment.before.timers()) & set(moment.after.timers()):
            continue  # the phase ended, and its questions with it
        others = set(range(game.seats)) - {moment.step.seat}
        if moment.before.timers()[0] != moment.after.timers()[0]:
            # A Moderator is asked about the step that is running, and this is another.
            others.discard(game.rules.moderator(moment.after.state))
        for seat in others:
            now = moment.after.prompts(seat)
            for old in moment.before.prompts(seat):
                keys = [new.key for new in now if new.type == old.type]
                assert not keys or old.key in keys
                for new in (new for new in now if new.key == old.key):
                    assert set(old.offered) <= {*new.offered, *new.withdrawn}


def test_the_key_of_a_prompt_or_timer_never_returns(game):
    standing, gone = set(), set()
    for moment in game.moments:
        keys = [(seat, prompt.key) for seat, prompt in standing_prompts(moment.after)]
        keys += [("timer", timer.key) for timer in moment.after.timers()]
        assert len(set(keys)) == len(keys)
        assert not gone & set(keys)
        gone |= standing - set(keys)
        standing = set(keys)


def test_an_expiry_removes_its_timer(game):
    for moment in game.moments:
        for timer in moment.after.timers():
            assert (timer.name in game.rules.live_seconds) != (timer.beats is not None)
            expiry = Expiry(moment.step.at, timer.key)
            following, _events = moment.after.after(expiry, game.chance)
            with pytest.raises(Conflict):
                following.after(expiry, game.chance)


def test_bots_of_every_level_play_legally_to_the_end(game):
    for bot in set(game.entry.listing.bots.values()):
        bots = [bot] * game.seats
        assert play_out(game.rules, bots, game.options, seed=1, racing=True).outcome()
