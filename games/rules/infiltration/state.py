"""Everything there is to know about a game of Infiltration, secrets included."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal, Self

from games.rules.infiltration.board import NEIGHBOURS, TRAP_ROWS, Square, row_of, squares_in

Reason = Literal["infiltrated", "captured", "blocked", "held"]


@dataclass(frozen=True)
class Variant:
    # How many traps each player hides in rows 3, 4, 5 and 6.
    trap_counts: tuple[int, ...]
    move_limit: int
    # Whether spies count the enemy traps that touch their square.
    reports: bool


VARIANTS = {
    "classic": Variant(trap_counts=(1, 1, 1, 1), move_limit=30, reports=False),
    # Settled by benchmarks/infiltration_games.py.
    "recon": Variant(trap_counts=(1, 2, 2, 2), move_limit=20, reports=True),
}


@dataclass(frozen=True)
class Side:
    # Where the spies began. `State.spies` follows them from there.
    start: tuple[Square, ...] = ()
    traps: tuple[Square, ...] = ()

    @property
    def bare_rows(self) -> list[int]:
        return [row for row in TRAP_ROWS if row not in map(row_of, self.traps)]

    @property
    def ready(self) -> bool:
        return bool(self.start) and not self.bare_rows


@dataclass(frozen=True)
class Ending:
    winner: int
    reason: Reason


@dataclass(frozen=True)
class State:
    variant: Variant
    black: int
    sides: tuple[Side, ...] = (Side(), Side())
    # Black's first, then turn about.
    moves: tuple[tuple[Square, Square], ...] = ()
    ending: Ending | None = None

    @cached_property
    def playing(self) -> bool:
        return all(side.ready for side in self.sides)

    @property
    def turn(self) -> int:
        return (self.black + len(self.moves)) % 2

    @property
    def moves_left(self) -> int:
        return self.variant.move_limit - len(self.moves[::2])

    def home(self, seat: int) -> tuple[Square, ...]:
        return squares_in(1, 2) if seat == self.black else squares_in(7, 8)

    def moves_of(self, seat: int) -> tuple[tuple[Square, Square], ...]:
        return self.moves[seat != self.black :: 2]

    def spies(self, seat: int) -> list[Square]:
        spies = list(self.sides[seat].start)
        for origin, target in self.moves_of(seat):
            spies[spies.index(origin)] = target
        return spies

    def trodden(self, seat: int) -> list[Square]:
        """Where the seat's spies have stood unharmed."""
        steps = (target for _origin, target in self.moves_of(seat) if not self.trapped(target))
        return sorted({*self.sides[seat].start, *steps})

    def trapped(self, square: Square) -> bool:
        return any(square in side.traps for side in self.sides)

    def report(self, seat: int, square: Square) -> int:
        return sum(trap in NEIGHBOURS[square] for trap in self.sides[1 - seat].traps)

    def with_side(self, seat: int, **changes: Any) -> Self:
        sides = list(self.sides)
        sides[seat] = replace(sides[seat], **changes)
        return replace(self, sides=tuple(sides))
