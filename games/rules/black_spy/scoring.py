"""What cards cost, and when the game ends."""

from collections.abc import Iterable, Sequence

from games.rules.black_spy.cards import DECK, SPY_RANK, Card, is_black, rank

POINTS_IN_A_DEAL = 60
END_VALUES = {3: 200, 4: 150, 5: 120, 6: 100}

_BLACK_CARDS = frozenset(filter(is_black, DECK))
_HIGH_BLACK_POINTS = {SPY_RANK: 10, 8: 2, 9: 3, 10: 4, 11: 5}


def points(card: Card) -> int:
    if is_black(card):
        return _HIGH_BLACK_POINTS.get(rank(card), 1)
    return -5 if rank(card) == SPY_RANK else 0


_POINTS = {card: points(card) for card in DECK}


def points_in(cards: Iterable[Card]) -> int:
    return sum(map(_POINTS.__getitem__, cards))


def all_black_seat(taken: Sequence[Sequence[Card]]) -> int | None:
    return next((seat for seat, cards in enumerate(taken) if _BLACK_CARDS.issubset(cards)), None)


def deal_scores(taken: Sequence[Sequence[Card]]) -> tuple[int, ...]:
    sweeper = all_black_seat(taken)
    if sweeper is None:
        return tuple(map(points_in, taken))
    return tuple(0 if seat == sweeper else POINTS_IN_A_DEAL for seat in range(len(taken)))
