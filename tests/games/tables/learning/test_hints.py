from dataclasses import replace

import pytest

from games.tables import storage
from games.tables.api import learning
from games.tables.learning import hints
from tests.support.api import refusal
from tests.support.playing import nothing_changes, play_on, run_due_jobs

SEATS = {"black_spy": 4, "ambassadors": 7, "logical_spies": 3, "infiltration": 2}


@pytest.mark.parametrize("game", SEATS)
def test_a_hint_changes_nothing_repeats_itself_and_can_be_played(seated, game):
    (ada,) = seated(1, bots=["easy"] * (SEATS[game] - 1), game=game, clock="untimed")
    run_due_jobs()
    with nothing_changes():
        hint = ada.look("hint")
    assert ada.look(f"hint?prompt={hint['prompt']}") == hint
    assert learning.Hint(**hint).reason.endswith(".")
    ada.move(prompt=hint["prompt"], choice=hint["choice"])
    assert refusal(ada.get(f"hint?prompt={hint['prompt']}")) == (409, "prompt_gone")


@pytest.mark.parametrize("settings", [{}, {"rated": False}, {"bots": ["easy"]}])
def test_no_hint_against_a_person_even_one_who_has_left(seated, settings):
    ada, *others = seated(3, **settings)
    assert refusal(ada.get("hint")) == (403, "no_hints")
    for other in others:
        other.do("resign")
    assert refusal(ada.get("hint")) == (403, "no_hints")


def test_no_hint_for_a_spectator_or_outside_play(seated, member):
    (ada,) = seated(1, bots=["easy"] * 2, start=False)
    assert refusal(ada.get("hint")) == (409, "not_started")
    ada.do("start")
    assert refusal(member().at(ada.table_id).get("hint")) == (403, "not_seated")
    ada.do("pause")
    assert refusal(ada.get("hint")) == (409, "paused")


def test_a_hint_is_in_its_readers_language(seated):
    [ada] = seated(1, bots=["easy", "easy"])
    english = ada.look("hint")["reason"]
    ada.client.defaults["HTTP_ACCEPT_LANGUAGE"] = "es"
    assert ada.look("hint")["reason"] != english


def test_hints_are_rate_limited(seated, clock, limits_on):
    (ada,) = seated(1, bots=["easy"] * 2)
    hints.HINTS.spend(ada.player.pk, hints.HINTS.per_player - 1)
    ada.look("hint")
    assert refusal(ada.get("hint")) == (429, "rate_limited")


def test_the_tutor_is_shown_only_what_the_api_shows_the_seat(seated):
    (ada,) = seated(1, bots=["easy"] * 3, clock="untimed")
    play_on(ada.table_id, count=3)
    run_due_jobs()
    table = storage.load(ada.table_id)

    asked = hints.prepare_request(table, ada.person, None)

    assert (asked.sight.view, list(asked.sight.events)) == (ada.look()["view"], ada.events())
    assert asked.prompt.as_json() == ada.look()["prompts"][0]
    # With the others' hands changed round and another secret seed, the hint is the same.
    state = table.match.state
    own, *others = state.deal.hands
    dealt = replace(state, deal=replace(state.deal, hands=(own, *others[1:], others[0])))
    other_world = table.changed(seed="0" * 64, match=replace(table.match, state=dealt))
    assert hints.compute_hint(hints.prepare_request(other_world, ada.person, None)) == ada.look(
        "hint"
    )
