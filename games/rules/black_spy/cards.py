"""The sixty cards. A card is its id, such as `red-1` or `black-7c`."""

from collections.abc import Iterable

Card = str

BLACK = "black"
COLOURS = ("blue", "yellow", "red", "green", BLACK)
RANKS = range(1, 12)
SPY_RANK = 7
STARRED: Card = "red-1"

_FACES: dict[Card, tuple[str, int]] = {
    f"{colour}-{rank}{copy}": (colour, rank)
    for colour in COLOURS
    for rank in RANKS
    for copy in ("abcdef" if (colour, rank) == (BLACK, SPY_RANK) else ("",))
}

# Shuffles start from this order, so it is part of the rules version.
DECK: tuple[Card, ...] = tuple(_FACES)
_PLACES = {card: place for place, card in enumerate(DECK)}


def colour(card: Card) -> str:
    return _FACES[card][0]


def rank(card: Card) -> int:
    return _FACES[card][1]


def is_black(card: Card) -> bool:
    return colour(card) == BLACK


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=_PLACES.__getitem__))
