"""Everything there is to know about a game of Logical Spies, secrets included."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal, Self

from games.rules.logical_spies.cards import Card

Phase = Literal["countdown", "race", "orders", "accuse", "over"]


@dataclass(frozen=True)
class Settings:
    racing: bool
    pace_milliseconds: int
    round_limit: int
    assist: bool


@dataclass(frozen=True)
class Place:
    """One seat's part in this round's search."""

    # The top card comes last.
    pile: tuple[Card, ...] = ()
    # The seat's own cards that it has yet to find.
    missing: tuple[Card, ...] = ()
    holding: Card | None = None
    route: tuple[int, ...] | None = None
    # Counts the questions put to the seat, for their keys.
    asked: int = 0
    # Every pile that the standing question has offered.
    glimpsed: tuple[int, ...] = ()
    may_draw_at: int = 0


@dataclass(frozen=True)
class Errand:
    """One turn of the server's search: a draw, then a keep or a pass."""

    seat: int
    card: Card
    # None for a card that was already in the hand.
    pile: int | None
    # None for a card that is kept.
    to: int | None


@dataclass(frozen=True)
class Replay:
    """The part of a search that the server played, and the table as it found it."""

    piles: tuple[int, ...]
    missing: tuple[int, ...]
    errands: tuple[Errand, ...]


@dataclass(frozen=True)
class Sighting:
    """The first time that a seat drew somebody else's card."""

    card: Card
    round: int


@dataclass(frozen=True)
class Accusation:
    target: int
    card: Card
    true: bool


@dataclass(frozen=True)
class Turn:
    round: int
    seat: int
    accusations: tuple[Accusation, ...] = ()


@dataclass(frozen=True)
class State:
    settings: Settings
    identities: tuple[tuple[Card, ...], ...]
    sightings: tuple[tuple[Sighting, ...], ...]
    # The dealer of each round so far.
    dealers: tuple[int, ...] = ()
    phase: Phase = "countdown"
    places: tuple[Place, ...] = ()
    replay: Replay | None = None
    # Draws by bots since a person last moved.
    unwatched_draws: int = 0
    turns: tuple[Turn, ...] = ()
    # In the order of going out.
    out: tuple[int, ...] = ()

    @property
    def seats(self) -> int:
        return len(self.identities)

    @property
    def round(self) -> int:
        return len(self.dealers)

    @cached_property
    def accusations(self) -> tuple[Accusation, ...]:
        return tuple(made for turn in self.turns for made in turn.accusations)

    @cached_property
    def face_up(self) -> frozenset[Card]:
        return frozenset(made.card for made in self.accusations if made.true)

    @property
    def accuser(self) -> int | None:
        return self.turns[-1].seat if self.phase == "accuse" else None

    @property
    def searchers(self) -> list[int]:
        return [seat for seat in self.left_of(self.dealers[-1]) if self.places[seat].missing]

    def hidden(self, seat: int) -> tuple[Card, ...]:
        return tuple(card for card in self.identities[seat] if card not in self.face_up)

    def left_of(self, seat: int) -> list[int]:
        """Those still in, clockwise from the next seat round to this one."""
        ring = ((seat + step) % self.seats for step in range(1, self.seats + 1))
        return [other for other in ring if other not in self.out]

    def opponents(self, seat: int) -> list[int]:
        return [other for other in self.left_of(seat) if other != seat]

    def owner_of(self, card: Card) -> int:
        return next(seat for seat, cards in enumerate(self.identities) if card in cards)

    def with_place(self, seat: int, **changes: Any) -> Self:
        place = replace(self.places[seat], **changes)
        return replace(self, places=(*self.places[:seat], place, *self.places[seat + 1 :]))
