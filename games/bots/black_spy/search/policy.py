"""How imagined players choose: much as the normal bot does, and each from its own hand alone."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy import bitwise_count as count

from games.bots.black_spy.search.card_arrays import (
    BIT,
    BLACK_SPIES,
    BLACKS,
    FOLLOWING,
    HIGHER,
    IS_BLACK,
    LOWER,
    POINTS,
    PRIZES,
    RANK,
    SAME_COLOUR,
    Array,
)


@dataclass(frozen=True)
class Trick:
    """A trick that has been led, in each imagined deal."""

    led: Array
    top: Array
    points: Array
    blacks: Array

    @classmethod
    def led_with(cls, cards: Array) -> "Trick":
        return cls(cards, cards, POINTS[cards], IS_BLACK[cards].astype(np.int64))

    def after(self, cards: Array) -> "Trick":
        top = np.where(HIGHER[self.top] & BIT[cards], cards, self.top)
        return Trick(self.led, top, self.points + POINTS[cards], self.blacks + IS_BLACK[cards])


@dataclass(frozen=True)
class Turn:
    """What the seat that is to play knows, in each imagined deal."""

    cards: Array
    hand: Array
    unseen: Array
    trick: Trick | None
    still_to_play: int
    rivals: int
    opening: bool = False

    def legal(self) -> Array:
        if self.trick is None:
            return self.hand & ~BLACKS if self.opening else self.hand
        following = self.hand & FOLLOWING[self.trick.led]
        return np.where(following, following, self.hand)


def _troubles() -> Array:
    """A look-up table for `trouble_if_kept`.

    It is indexed by the card, the unseen cards of its colour, those of them below it, and the
    hand's cards below it.
    """
    card, rivals, beaten, guards = np.ogrid[: len(BIT), :16, :16, :16]
    share = beaten / np.maximum(rivals, 1)
    black = (14 * share**2 + 0.35 * POINTS[card]) / (1 + 0.15 * guards)
    coloured = 5 * share**1.5 / (1 + 0.4 * guards) + 0.3 * POINTS[card]
    return np.where(IS_BLACK[card], black, coloured).astype(np.float32).ravel()


_TROUBLES = _troubles()


def trouble_if_kept(cards: Array, hand: Array, unseen: Array) -> Array:
    """The points that each card is expected to cost later, if it stays in the hand."""
    lower = LOWER[cards]
    below = count(lower & unseen) * np.uint8(16) + count(lower & hand)
    rivals = count(SAME_COLOUR[cards] & unseen)
    return np.asarray(_TROUBLES[(cards * 16 + rivals) * 256 + below])


def prices(turn: Turn, sweeping: Array | None = None) -> Array:
    """Prices each card, and the cheapest is played. `sweeping` rows want all the black cards."""
    width = turn.cards.shape[1]
    places = np.flatnonzero((BIT[turn.cards] & turn.legal()[:, None]) != 0)
    rows, cards = places // width, turn.cards.take(places)
    price = -trouble_if_kept(cards, turn.hand[rows], turn.unseen[rows])
    if turn.trick is None:
        price += _points_if_on_top(turn, rows, cards)
    else:
        over = np.flatnonzero((HIGHER[turn.trick.top][rows] & BIT[cards]) != 0)
        price[over] += _points_if_on_top(turn, rows[over], cards[over])
    if sweeping is not None and sweeping.any():
        bold = np.flatnonzero(sweeping[rows])
        price[bold] = _sweepers_price(turn, rows[bold], cards[bold])
    priced = np.full(turn.cards.size, np.inf, dtype=np.float32)
    priced[places] = price
    return priced.reshape(-1, width)


@cache
def _chances_of_holding_none(rivals: int) -> Array:
    """The chance that one rival holds none of some cards, indexed by how many they are."""
    return np.asarray((1 - 1 / rivals) ** np.arange(len(BIT)), dtype=np.float32)


def _points_if_on_top(turn: Turn, rows: Array, cards: Array) -> Array:
    """The points expected from a card that tops the trick so far.

    Each follower ducks if it can, with the costliest card that it may play.
    """
    points: Array = POINTS[cards] + (turn.trick.points[rows] if turn.trick else 0)
    if not turn.still_to_play:
        return points
    none = _chances_of_holding_none(turn.rivals).take
    following = turn.unseen[rows] & FOLLOWING[turn.trick.led[rows] if turn.trick else cards]
    ducking = following & ~HIGHER[cards]
    cannot_duck, cannot_follow = none(count(ducking)), none(count(following))
    no_spy, no_black = none(count(ducking & BLACK_SPIES)), none(count(ducking & BLACKS))
    only_prizes = none(count(ducking & ~PRIZES)) - cannot_duck
    no_spy_at_all = none(count(turn.unseen & BLACK_SPIES))
    discard = 10 - 8 * no_spy_at_all - 2 * none(count(turn.unseen & BLACKS))
    shed = 10 - 8.7 * no_spy - 1.3 * no_black - 5 * only_prizes + cannot_follow * discard[rows]
    holds = (1 - cannot_duck + cannot_follow) ** turn.still_to_play
    return np.asarray(holds * (points.astype(np.float32) + turn.still_to_play * shed))


def guards_prices(turn: Turn, sweeper_has_played: Array, sweeper_leads: Array) -> Array:
    """Prices each card for a seat that is fighting a sweep.

    It lands a black card on anyone but the sweeper and, until it can, keeps its high cards.
    """
    cards, trick, played = turn.cards, turn.trick, sweeper_has_played[:, None]
    overtakes = (HIGHER[trick.top][:, None] & BIT[cards]) != 0 if trick else np.True_
    unbeatable = (HIGHER[cards] & turn.unseen[:, None]) == 0
    denies = (overtakes & (played | unbeatable)) | (played & ~sweeper_leads[:, None])
    stops = denies & (IS_BLACK[cards] | (trick.blacks[:, None] > 0 if trick else False))
    stopping = np.where(overtakes, POINTS[cards], -POINTS[cards] - 10) - 20
    price = np.where(stops, stopping, RANK[cards] + 4 * IS_BLACK[cards])
    return np.where(BIT[cards] & turn.legal()[:, None], price, np.inf)


def _sweepers_price(turn: Turn, rows: Array, cards: Array) -> Array:
    """Prices each card for a seat that is after all the black cards.

    It leads what is hardest to beat, overtakes when it can, and gives no black card away.
    """
    above = count(HIGHER[cards] & turn.unseen[rows]).astype(np.float32)
    if turn.trick is None:
        return np.asarray(above * (1 + IS_BLACK[cards]) - 0.5 * IS_BLACK[cards])
    overtakes = (HIGHER[turn.trick.top][rows] & BIT[cards]) != 0
    winning = above * (turn.still_to_play > 0) + 0.01 * RANK[cards]
    return np.where(overtakes, winning, 20 + RANK[cards] + 20 * IS_BLACK[cards])
