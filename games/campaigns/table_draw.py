"""Dividing those present into legal tables."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from random import Random

_MOST_STARTS = 12
# A crowd gets fewer starts, so that a split takes about the same time at any size.
_PAIRS_IN_ALL = 5000


@dataclass(frozen=True)
class Split:
    tables: list[list[int]]
    sitting_out: list[int]


def table_sizes(people: int, legal: range, usual: int) -> list[int]:
    """Chooses table sizes that leave the fewest over, and then are nearest to the usual size."""
    best: list[int] = []

    def merit(sizes: list[int]) -> tuple[int, float]:
        return sum(sizes), -abs(sum(sizes) / max(len(sizes), 1) - usual)

    for tables in range(1, people // legal[0] + 1):
        small, larger = divmod(min(people, tables * legal[-1]), tables)
        best = max(best, [small + 1] * larger + [small] * (tables - larger), key=merit)
    return best


def meetings_in(seatings: Iterable[Sequence[int]]) -> Counter[tuple[int, int]]:
    """How often each pair has shared a table, under both orders of the pair."""
    pairs = [pair for seating in seatings for pair in combinations(seating, 2)]
    return Counter(pairs) + Counter((b, a) for a, b in pairs)


def split(
    present: Sequence[int],
    sizes: Sequence[int],
    meetings: Counter[tuple[int, int]],
    sit_outs: Mapping[int, int],
    random: Random,
) -> Split:
    """Seats people with those they have met least. Those who have sat out least do so now."""
    queue = sorted(random.sample(present, len(present)), key=lambda one: -sit_outs.get(one, 0))
    playing, sitting_out = queue[: sum(sizes)], queue[sum(sizes) :]
    starts = max(1, min(_MOST_STARTS, _PAIRS_IN_ALL // (len(playing) ** 2 + 1)))

    def staleness(tables: list[list[int]]) -> int:
        return sum(meetings[pair] ** 2 for table in tables for pair in combinations(table, 2))

    tries = (_mixed(playing, sizes, meetings, random) for _start in range(starts))
    return Split(min(tries, key=staleness), sitting_out)


def _mixed(
    playing: Sequence[int], sizes: Sequence[int], meetings: Counter[tuple[int, int]], random: Random
) -> list[list[int]]:
    """Deals everyone out at random, then swaps two for as long as a swap helps."""
    pack = iter(random.sample(playing, len(playing)))
    tables = [[next(pack) for _seat in range(size)] for size in sizes]

    def cost(person: int, table: list[int], place: int) -> int:
        return sum(meetings[person, other] ** 2 for at, other in enumerate(table) if at != place)

    places = [(table, place) for table in tables for place in range(len(table))]
    improved = True
    while improved:
        improved = False
        for (one, i), (other, j) in combinations(places, 2):
            if one is other:
                continue
            a, b = one[i], other[j]
            if cost(b, one, i) + cost(a, other, j) < cost(a, one, i) + cost(b, other, j):
                one[i], other[j], improved = b, a, True
    return tables
