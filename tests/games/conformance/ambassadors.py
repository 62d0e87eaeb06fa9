"""What a viewer of Ambassadors cannot know: others' cards, and whether and whom they picked."""

from dataclasses import replace

from games.catalog import listing_of
from games.engine.steps import Move
from games.rules.ambassadors import night
from games.rules.ambassadors.state import Pick, most_named
from tests.games.conformance.secrecy import shuffled_among
from tests.games.conformance.walk import Entry


def _knows(state, viewer, seat):
    """Says what a viewer may know, independently of the rules, which are what is being tested."""
    allies = viewer in state.alive and state.role(viewer) == state.role(seat) == "spy"
    return viewer is not None and (viewer in (seat, state.moderator) or allies)


def _strangers(state, viewer):
    return [seat for seat in state.alive if not _knows(state, viewer, seat)]


def _is_pick(step):
    return isinstance(step, Move) and step.prompt.startswith("pick")


def _may_bring_dawn(state, step):
    if step is None or state.phase != "night":
        return False
    if _is_pick(step):
        return not state.called and len(state.round.picks) == len(state.alive) - 1
    return state.awake in (None, "diplomat")


def _may_be_deported(state, step):
    if step is None or state.phase not in ("vote", "ballot"):
        return ()
    if state.phase == "vote":
        return [state.round.trials[-1].accused]
    named = isinstance(step, Move) and step.prompt.startswith("ballot")
    last = [Pick(step.seat, int(step.choice[0]))] if named else []
    return most_named([*state.round.ballots, *last]) or state.alive


def disguise(state, step, viewer, random):
    """Cards change hands, each taking its pick along. Picks that decide nothing yet change too."""
    if not state.cards:
        return state, step
    picking = [Pick(step.seat, int(step.choice[0]))] if _is_pick(step) else []
    dawn = _may_bring_dawn(state, step)
    tonight = [*state.round.picks, *picking]
    deciding = [pick for pick in tonight if dawn and state.role(pick.seat) != "ambassador"]
    pinned = {*_may_be_deported(state, step), *(pick.target for pick in deciding)}
    movable = [seat for seat in _strangers(state, viewer) if seat not in pinned]
    sources = shuffled_among(range(len(state.cards)), movable, random)
    twin = replace(state, cards=tuple(state.cards[source] for source in sources))
    unpicked = replace(twin.with_round(picks=()), awake=None)

    def changed(pick):
        seat = sources.index(pick.seat)
        if pick in deciding or _knows(state, viewer, pick.seat):
            return Pick(seat, pick.target)
        return Pick(seat, random.choice(night.may_pick(unpicked, seat)))

    def with_other_picks(round_):
        # Dawn may be waiting for the last pick, so then they must all stay.
        kept = [
            p
            for p in round_.picks
            if dawn or _knows(state, viewer, p.seat) or random.random() < 0.7
        ]
        return replace(round_, picks=tuple(map(changed, kept)))

    for pick in map(changed, picking):
        step = replace(step, seat=pick.seat, choice=(str(pick.target),))
    return replace(twin, rounds=tuple(map(with_other_picks, state.rounds))), step


def reshuffle(label, cards, state, viewer, random):
    if label != "roles" or len(cards) != len(state.alive):
        return cards
    return shuffled_among(cards, list(map(state.alive.index, _strangers(state, viewer))), random)


# The checks cost about the cube of the seats, so the large tables play a single round.
_TABLES = (
    ({}, (7,)),
    ({"moderator": "unanimous", "night": "called"}, (8,)),
    ({"moderator": "high_card", "rounds": 2}, (8,)),
    ({"night": "called", "lineup": "balanced", "rounds": 2}, (12,)),
    ({"rounds": 1}, (24,)),
    ({"moderator": "random", "night": "called", "lineup": "balanced", "rounds": 1}, (25,)),
)
_OPTIONS, _SEATS = zip(*_TABLES, strict=True)

ENTRY = Entry(listing_of("ambassadors"), _OPTIONS, disguise, reshuffle, _SEATS)
