"""The rules as arrays. A card is its place in the deck, and a set of cards has a bit for each."""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from games.rules.black_spy.cards import DECK, SPY_RANK, Card, colour, is_black, rank
from games.rules.black_spy.scoring import points
from games.rules.black_spy.tricks import legal_cards, would_lead_the_trick

Array = NDArray[Any]

NUMBER = {card: number for number, card in enumerate(DECK)}


def numbers(cards: Iterable[Card]) -> Array:
    return np.array([NUMBER[card] for card in cards], dtype=np.int64)


def set_of(cards: Iterable[Card]) -> int:
    return sum(1 << NUMBER[card] for card in cards)


def sets_of(cards: Array) -> Array:
    """The bit sets of the cards along the last axis."""
    return np.asarray(BIT[cards].sum(axis=-1))


def _related(relation: Callable[[Card, Card], bool]) -> Array:
    return np.array([set_of(other for other in DECK if relation(card, other)) for card in DECK])


BIT: Array = 1 << numbers(DECK)
POINTS: Array = np.array([points(card) for card in DECK])
RANK: Array = np.array([rank(card) for card in DECK])
IS_BLACK: Array = np.array([is_black(card) for card in DECK])

BLACKS = set_of(filter(is_black, DECK))
BLACK_SPIES = set_of(card for card in DECK if is_black(card) and rank(card) == SPY_RANK)
PRIZES = set_of(card for card in DECK if points(card) < 0)

SAME_COLOUR = _related(lambda card, other: colour(card) == colour(other))
HIGHER = _related(lambda card, other: would_lead_the_trick(other, [card]))
LOWER = _related(lambda card, other: would_lead_the_trick(card, [other]))
FOLLOWING: Array = np.array([set_of(legal_cards(DECK, led, opening=False)) for led in DECK])
