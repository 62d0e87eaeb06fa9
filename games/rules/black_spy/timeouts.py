"""The move made for a seat whose time ran out, from nothing but its own hand and the trick.

Records replay these choices, so they are part of the rules version.
"""

from collections.abc import Sequence

from games.rules.black_spy.cards import SPY_RANK, Card, is_black, rank
from games.rules.black_spy.scoring import points
from games.rules.black_spy.state import PASS_SIZE
from games.rules.black_spy.tricks import would_lead_the_trick


def cautious_pass(hand: Sequence[Card]) -> list[Card]:
    def danger(card: Card) -> tuple[bool, int]:
        return is_black(card) and rank(card) >= SPY_RANK, rank(card)

    return sorted(hand, key=danger, reverse=True)[:PASS_SIZE]


def cautious_play(legal: Sequence[Card], played: Sequence[Card]) -> Card:
    losers = [card for card in legal if not would_lead_the_trick(card, played)]
    if losers:
        return max(losers, key=lambda card: (points(card), rank(card)))
    return min(legal, key=lambda card: (max(points(card), 0), rank(card)))
