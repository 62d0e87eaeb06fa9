"""Following and taking."""

from collections.abc import Sequence

from games.rules.black_spy.cards import Card, colour, is_black, rank


def legal_cards(hand: Sequence[Card], led: Card | None, *, opening: bool) -> tuple[Card, ...]:
    if led is None:
        return tuple(card for card in hand if not (opening and is_black(card)))
    following = [card for card in hand if colour(card) == colour(led) or rank(card) == rank(led)]
    return tuple(following or hand)


def winning_place(cards: Sequence[Card]) -> int:
    """Which card takes the trick so far. `max` keeps the earliest of equal black 7s."""
    contenders = [place for place, card in enumerate(cards) if colour(card) == colour(cards[0])]
    return max(contenders, key=lambda place: rank(cards[place]))


def would_lead_the_trick(card: Card, played: Sequence[Card]) -> bool:
    return winning_place([*played, card]) == len(played)
