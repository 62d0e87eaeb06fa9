"""Where one side's traps may be, given what the other has learnt. Exact.

Every possible layout is one bit of a large integer, so a clue is applied to them all at once.
"""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from itertools import combinations

from games.rules.infiltration.board import NEIGHBOURS, TRAP_ROWS, Square, squares_in


@cache
def _layouts_with_a_trap_on(traps_a_row: int) -> dict[Square, int]:
    """A layout's number has one digit for each row: which of the row's choices it makes."""
    layouts = {}
    for place, row in enumerate(TRAP_ROWS):
        choices = list(combinations(squares_in(row), traps_a_row))
        run, repeats = len(choices) ** place, len(choices) ** (len(TRAP_ROWS) - 1 - place)
        for square in squares_in(row):
            bits = "".join(("1" if square in choice else "0") * run for choice in choices)
            layouts[square] = int(bits * repeats, 2)
    return layouts


@lru_cache(maxsize=64)
def _layouts_reporting(traps_a_row: int, square: Square, count: int) -> int:
    trapped = _layouts_with_a_trap_on(traps_a_row)
    # By how many of the neighbours so far are trapped. Minus one has every bit set.
    tallies = [-1] + [0] * count
    for layouts in (trapped[near] for near in NEIGHBOURS[square] if near in trapped):
        fewer = [0, *tallies]
        tallies = [same & ~layouts | fewer[n] & layouts for n, same in enumerate(tallies)]
    return tallies[count]


def trap_odds(
    traps_a_row: int, safe: Iterable[Square], reports: Mapping[Square, int]
) -> dict[Square, float]:
    """For each square of the trapped rows, the share of possible layouts with a trap there."""
    trapped = _layouts_with_a_trap_on(traps_a_row)
    possible = 0
    for square in squares_in(TRAP_ROWS[0]):
        possible |= trapped[square]
    for square in safe:
        possible &= ~trapped.get(square, 0)
    for square, count in reports.items():
        possible &= _layouts_reporting(traps_a_row, square, count)
    total = possible.bit_count()
    return {square: (possible & where).bit_count() / total for square, where in trapped.items()}
