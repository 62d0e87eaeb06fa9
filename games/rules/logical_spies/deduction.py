"""What follows from a set of facts. Exact: it counts every way that each suit could lie."""

from collections import Counter
from collections.abc import Collection, Mapping
from functools import lru_cache

from games.rules.logical_spies.cards import SUITS, Card

# A seat and a card: one square of a logic sheet.
Cell = tuple[int, Card]


def odds(seats: int, holders: Mapping[Card, int], denied: Collection[Cell]) -> dict[Cell, float]:
    """For each cell, the share of possible deals in which the seat has the card."""
    shares: dict[Cell, float] = {}
    for cards in SUITS.values():
        options = []
        for seat in range(seats):
            held = [place for place, card in enumerate(cards) if holders.get(card) == seat]
            undenied = (place for place, card in enumerate(cards) if (seat, card) not in denied)
            options.append(tuple(held or undenied))
        for seat, row in enumerate(_shares(tuple(options))):
            shares |= {(seat, card): row.get(place, 0) for place, card in enumerate(cards)}
    return shares


@lru_cache(maxsize=2048)
def _shares(options: tuple[tuple[int, ...], ...]) -> tuple[dict[int, float], ...]:
    """For each seat, the share of possible deals in which it has each of its options.

    Each seat takes one of its options, and no two the same. A set of cards is a bit mask.
    """
    ways_to: list[Counter[int]] = [Counter({0: 1})]
    for choices in options:
        following: Counter[int] = Counter()
        for taken, ways in ways_to[-1].items():
            for place in (place for place in choices if not taken >> place & 1):
                following[taken | 1 << place] += ways
        ways_to.append(following)
    total = ways_to[-1].total()
    ways_on = Counter(dict.fromkeys(ways_to.pop(), 1))
    rows = []
    for choices in reversed(options):
        through: Counter[int] = Counter()
        earlier: Counter[int] = Counter()
        for taken, ways in ways_to.pop().items():
            for place in (place for place in choices if not taken >> place & 1):
                earlier[taken] += ways_on[taken | 1 << place]
                through[place] += ways * ways_on[taken | 1 << place]
        rows.append({place: ways / total for place, ways in through.items()})
        ways_on = earlier
    return tuple(reversed(rows))
