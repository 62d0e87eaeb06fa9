"""Where one side's traps may be, given what the other has learnt. Exact.

Every possible layout is one bit of a large integer, so a clue is applied to them all at once.
"""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from itertools import combinations
from math import comb, prod

from games.rules.infiltration.board import FILES, NEIGHBOURS, TRAP_ROWS, Square, squares_in


@cache
def _layouts_with_a_trap_on(trap_counts: tuple[int, ...]) -> dict[Square, int]:
    """For each square, the bit set of the layouts that have a trap there.

    A layout's number has one digit for each row: which of the row's choices it makes.
    """
    layouts = {}
    radixes = [comb(len(FILES), count) for count in trap_counts]
    for place, row in enumerate(TRAP_ROWS):
        choices = list(combinations(squares_in(row), trap_counts[place]))
        run, repeats = prod(radixes[:place]), prod(radixes[place + 1 :])
        for square in squares_in(row):
            bits = "".join(("1" if square in choice else "0") * run for choice in choices)
            layouts[square] = int(bits * repeats, 2)
    return layouts


@lru_cache(maxsize=64)
def _layouts_reporting(trap_counts: tuple[int, ...], square: Square, count: int) -> int:
    trapped = _layouts_with_a_trap_on(trap_counts)
    # By how many of the neighbours so far are trapped. Minus one has every bit set.
    tallies = [-1] + [0] * count
    for layouts in (trapped[near] for near in NEIGHBOURS[square] if near in trapped):
        fewer = [0, *tallies]
        tallies = [same & ~layouts | fewer[n] & layouts for n, same in enumerate(tallies)]
    return tallies[count]


def trap_odds(
    trap_counts: tuple[int, ...], safe: Iterable[Square], reports: Mapping[Square, int]
) -> dict[Square, float]:
    """For each square of the trapped rows, the share of possible layouts with a trap there."""
    trapped = _layouts_with_a_trap_on(trap_counts)
    possible = 0
    for square in squares_in(TRAP_ROWS[0]):
        possible |= trapped[square]
    for square in safe:
        possible &= ~trapped.get(square, 0)
    for square, count in reports.items():
        possible &= _layouts_reporting(trap_counts, square, count)
    total = possible.bit_count()
    return {square: (possible & where).bit_count() / total for square, where in trapped.items()}
