"""The values that pass between a game's rules and everything else."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from games.engine.chance import Chance

StateT = TypeVar("StateT")

Json = dict[str, Any]

Viewer = int | None
"""A seat number, or None for a spectator."""


@dataclass(frozen=True)
class Prompt:
    """A question to one seat: choose `choose` of the `offered` strings.

    The key derives only from what the seat has seen, and is never used again for that seat.
    """

    key: str
    type: str
    offered: tuple[str, ...]
    choose: int = 1
    # A code for the rule that narrows the offer, so that a board can say why without knowing it.
    limit: str | None = None
    # Offered earlier under this key, then taken away by another seat's move.
    withdrawn: tuple[str, ...] = ()
    # Game time, in milliseconds, before which an answer comes too soon.
    not_before: int = 0

    def as_json(self) -> Json:
        shown = {"key": self.key, "type": self.type, "choose": self.choose}
        return shown | {"from": list(self.offered)} | ({"limit": self.limit} if self.limit else {})


@dataclass(frozen=True)
class Event:
    """Something that happened, in codes and values. An audience of None is everyone."""

    type: str
    data: Mapping[str, Any]
    audience: tuple[int, ...] | None

    def reaches(self, viewer: Viewer) -> bool:
        return self.audience is None or viewer in self.audience

    def as_json(self) -> Json:
        audience = None if self.audience is None else list(self.audience)
        return {"type": self.type, "data": dict(self.data), "audience": audience}


def public(type_: str, /, **data: object) -> Event:
    """An event that everyone is shown."""
    return Event(type_, data, None)


def private(seats: Sequence[int], type_: str, /, **data: object) -> Event:
    """An event that only these seats are shown."""
    return Event(type_, data, tuple(seats))


@dataclass(frozen=True)
class Timer:
    """A running timer. It keeps its deadline for as long as the rules list the same key."""

    name: str
    key: str
    # Nothing but this timer can end the step, so it runs even at an untimed table.
    essential: bool = False
    # Set for a cue: its length, in the pauses that a bot makes between moves.
    beats: float | None = None
    # A beat is a second, however fast the bots are set, unless they make no pause at all.
    steady: bool = False
    # Its expiry plays the step out as well as bots would, so skipping to the end runs it out.
    skippable: bool = False


def cue(key: str, beats: float) -> Timer:
    """A timer that gives the narrator time to speak.

    Its length is `beats` bot pauses, whatever the table's clock, and so may be nothing.
    """
    return Timer("cue", key, essential=True, beats=beats)


def countdown(key: str, seconds: float) -> Timer:
    """A timer that gives everyone a few seconds to get ready."""
    return Timer("countdown", key, essential=True, beats=seconds, steady=True)


@dataclass(frozen=True)
class Context:
    """What rules may know of the world: the game time in milliseconds, chance, and who is a bot."""

    now: int
    chance: Chance
    bots: tuple[int, ...] = ()


@dataclass(frozen=True)
class Transition(Generic[StateT]):
    """A new state, with the events that led to it."""

    state: StateT
    events: tuple[Event, ...] = ()

    def then(self, following: "Transition[StateT]") -> "Transition[StateT]":
        """This transition and the next as one: the later state, and the events of both."""
        return Transition(following.state, self.events + following.events)


@dataclass(frozen=True)
class RoundScore:
    """A finished round, as everyone may see it."""

    number: int
    scores: tuple[int, ...] | None
    detail: Mapping[str, Any] = field(default_factory=dict)

    def as_json(self) -> Json:
        scores = None if self.scores is None else list(self.scores)
        return {"number": self.number, "scores": scores, **self.detail}
