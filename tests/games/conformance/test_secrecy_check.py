"""The secrecy check is itself checked, against games that leak on purpose."""

from dataclasses import replace

import pytest

from games.rules.ambassadors.rules import Ambassadors
from games.rules.black_spy.rules import BlackSpy
from tests.games.conformance.entries import ENTRIES
from tests.games.conformance.secrecy import leaks_in
from tests.games.conformance.walk import walk
from tests.games.stakeout import Stakeout


def _told_to_all(change):
    return replace(change, events=tuple(replace(e, audience=None) for e in change.events))


class ShowsWhoHasTheStar(BlackSpy):
    def view(self, state, viewer):
        return super().view(state, viewer) | {"star": ["red-1" in h for h in state.deal.hands]}


class DealsFaceUp(BlackSpy):
    def setup(self, *args):
        return _told_to_all(super().setup(*args))


class AnnouncesPicks(Stakeout):
    def apply(self, *args):
        return _told_to_all(super().apply(*args))


class CountsPicksInKeys(Stakeout):
    def prompts(self, state, seat):
        prompts = super().prompts(state, seat)
        return tuple(replace(p, key=f"{p.key}-{len(state.answers)}") for p in prompts)


class ChangesItsTimerAtAPick(Stakeout):
    def timers(self, state):
        return tuple(
            replace(t, essential=True) if state.answers else t for t in super().timers(state)
        )


class ShowsWhoIsAwaited(Ambassadors):
    def view(self, state, viewer):
        return super().view(state, viewer) | {"picked": len(state.round.picks)}


class ShowsTheDiplomat(Ambassadors):
    def view(self, state, viewer):
        return super().view(state, viewer) | {"diplomat": state.living("diplomat")}


class DealsRolesFaceUp(Ambassadors):
    def setup(self, *args):
        return _told_to_all(super().setup(*args))


@pytest.mark.parametrize(
    ("leaky", "part"),
    [
        (ShowsWhoHasTheStar, "view"),
        (DealsFaceUp, "events"),
        (AnnouncesPicks, "events"),
        (CountsPicksInKeys, "prompts"),
        (ChangesItsTimerAtAPick, "timers"),
        (ShowsWhoIsAwaited, "view"),
        (ShowsTheDiplomat, "view"),
        (DealsRolesFaceUp, "events"),
    ],
)
def test_a_leak_is_found_and_named(leaky, part):
    entry = ENTRIES[leaky.game]
    entry = replace(entry, listing=replace(entry.listing, versions=(leaky(),)))
    seats = entry.sampled_seats[0][0] if entry.sampled_seats else 3
    assert leaks_in(walk(entry, seats, entry.options[0], seed=1)) == {part}


def test_a_disguise_that_changes_nothing_is_not_trusted():
    idle = replace(
        ENTRIES["stakeout"],
        disguise=lambda state, step, *_: (state, step),
        reshuffle=lambda label, items, *_: items,
    )
    with pytest.raises(AssertionError, match="proves nothing"):
        leaks_in(walk(idle, 3, {}, seed=1))
