"""Everything there is to know about a game, secrets included."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Literal, Self

from games.rules.ambassadors.roles import Card, Lineup, Role, role_of

Phase = Literal[
    "choosing", "dusk", "night", "dawn", "day", "defence", "vote", "ballot", "count", "over"
]
Cause = Literal["spies", "investigator", "vote", "ballot"]
Reason = Literal["spies_caught", "spies_outnumber", "round_limit"]

# The Moderator speaks, and nobody is asked anything.
CUES = ("dusk", "dawn", "count")


@dataclass(frozen=True)
class Pick:
    """One seat naming another: by night, in the ballot, or for Moderator."""

    seat: int
    target: int


def most_named(picks: Iterable[Pick]) -> list[int]:
    counts = Counter(pick.target for pick in picks)
    return sorted(seat for seat, count in counts.items() if count == max(counts.values()))


@dataclass(frozen=True)
class Trial:
    accuser: int
    accused: int
    yes: tuple[int, ...] = ()
    no: tuple[int, ...] = ()


@dataclass(frozen=True)
class Removal:
    seat: int
    cause: Cause


@dataclass(frozen=True)
class Round:
    picks: tuple[Pick, ...] = ()
    # These are set at dawn.
    resolved: bool = False
    target: int | None = None
    saved: bool = False
    # The last is under way while the phase is the defence or the vote.
    trials: tuple[Trial, ...] = ()
    out_of_time: bool = False
    day_extensions: int = 0
    ballots: tuple[Pick, ...] = ()
    by_lot: bool = False
    removals: tuple[Removal, ...] = ()


@dataclass(frozen=True)
class State:
    called: bool
    round_limit: int | None
    lineup: Lineup
    alive: tuple[int, ...]
    phase: Phase = "choosing"
    # Counts the public phases so far. Keys are made from it, so that they never come back.
    stage: int = 0
    extensions: int = 0
    # By seat: empty until the deal, and None for the Moderator.
    cards: tuple[Card | None, ...] = ()
    rounds: tuple[Round, ...] = ()
    # The role that is called, in a called night.
    awake: Role | None = None
    reason: Reason | None = None

    # Those who may vote for a Moderator or be one: the people, since a bot cannot read a script.
    electors: tuple[int, ...] = ()
    nominations: tuple[Pick, ...] = ()
    moderator: int | None = None
    moderating: Literal["present", "away", "server"] = "server"
    moderator_moves: int = 0

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def majority(self) -> int:
        return len(self.alive) // 2 + 1

    def role(self, seat: int) -> Role | None:
        card = self.cards[seat] if self.cards else None
        return role_of(card) if card else None

    def living(self, role: Role) -> tuple[int, ...]:
        return tuple(seat for seat in self.alive if self.role(seat) == role)

    def entering(self, phase: Phase, **changes: Any) -> Self:
        return replace(self, phase=phase, stage=self.stage + 1, extensions=0, **changes)

    def with_round(self, **changes: Any) -> Self:
        return replace(self, rounds=(*self.rounds[:-1], replace(self.round, **changes)))
