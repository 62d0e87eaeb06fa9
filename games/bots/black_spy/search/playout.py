"""Plays many imagined deals to their end, side by side."""

import numpy as np

from games.bots.black_spy.knowledge import Knowledge
from games.bots.black_spy.search.card_arrays import BIT, BLACKS, NUMBER, Array, sets_of
from games.bots.black_spy.search.policy import Trick, Turn, guards_prices, prices
from games.rules.black_spy.cards import STARRED
from games.rules.black_spy.scoring import POINTS_IN_A_DEAL

NOBODY = -1
# In turn, deal by deal: after how many black cards the others see a sweep coming and fight it.
_ALARMS = (6, 9)


class Playout:
    """Many imagined deals in play.

    Arrays that have a row for each seat are flat: a deal's seats start at its `first_row`.
    """

    def __init__(self, known: Knowledge, hands: Array, sweeper: Array) -> None:
        """`sweeper` is the seat in each deal that is after all the black cards."""
        deals, self.seats, width = hands.shape
        self.first_row = np.arange(deals) * self.seats
        self.next_seat = np.roll(np.arange(self.seats), -1)
        self.cards = hands.reshape(-1, width).copy()
        self.points = np.tile(known.view["points"], deals)
        self.blacks = np.tile(known.blacks_taken(), deals)
        self.sweeper = sweeper
        self.opening = known.in_first_trick
        self.trick: Trick | None = None
        self.place = 0
        self.alarm = np.resize(_ALARMS, deals)
        if known.view["phase"] == "pass":
            self.seat = (hands == NUMBER[STARRED]).any(axis=2).argmax(axis=1)
        else:
            self.seat = np.full(deals, (known.seat - len(known.trick)) % self.seats)
        self.taker = self.seat
        for play in known.trick:
            self.cards[play.seat :: self.seats, -1] = NUMBER[play.card]
        self.hands = sets_of(self.cards)
        self.unplayed = self.hands.reshape(deals, -1).sum(axis=1)
        for play in known.trick:
            self.play(np.full(deals, NUMBER[play.card]))

    def turn(self) -> Turn:
        rows, rivals = self.first_row + self.seat, self.seats - 1
        cards, hand = self.cards.take(rows, axis=0), self.hands[rows]
        unseen = self.unplayed ^ hand
        return Turn(cards, hand, unseen, self.trick, rivals - self.place, rivals, self.opening)

    def play(self, cards: Array) -> None:
        self._play_from((self.cards[self.first_row + self.seat] == cards[:, None]).argmax(axis=1))

    def scores(self) -> Array:
        """Plays to the end, and returns the scores by deal and seat."""
        while self.cards.shape[1]:
            self._play_from(self._prices().argmin(axis=1))
        swept = self.blacks.reshape(-1, self.seats) == BLACKS.bit_count()
        ordinary = self.points.reshape(-1, self.seats)
        return np.where(swept.any(axis=1, keepdims=True), POINTS_IN_A_DEAL * ~swept, ordinary)

    def _prices(self) -> Array:
        turn, sweeping = self.turn(), self.seat == self.sweeper
        priced = prices(turn, sweeping)
        threatened = (self.sweeper != NOBODY) & ~sweeping
        guarding = threatened & (self.blacks[self.first_row + self.sweeper] >= self.alarm)
        if not guarding.any():
            return priced
        has_played = (self.seat - self.sweeper) % self.seats <= self.place
        guarded = guards_prices(turn, has_played, self.taker == self.sweeper)
        return np.where(guarding[:, None], guarded, priced)

    def _play_from(self, places: Array) -> None:
        rows, width, flat = self.first_row + self.seat, self.cards.shape[1], self.cards.ravel()
        starts = rows * width
        cards = flat[starts + places]
        # The last card fills the gap, since the last column goes when the trick ends.
        flat[starts + places] = flat[starts + (width - 1)]
        self.hands[rows] ^= BIT[cards]
        self.unplayed ^= BIT[cards]
        self.trick = self.trick.after(cards) if self.trick else Trick.led_with(cards)
        self.taker = np.where(self.trick.top == cards, self.seat, self.taker)
        self.seat = self.next_seat[self.seat]
        self.place += 1
        if self.place == self.seats:
            self._take(self.trick)

    def _take(self, trick: Trick) -> None:
        rows = self.first_row + self.taker
        self.points[rows] += trick.points
        self.blacks[rows] += trick.blacks
        foiled = (trick.blacks > 0) & (self.taker != self.sweeper)
        self.sweeper = np.where(foiled, NOBODY, self.sweeper)
        self.cards = self.cards[:, :-1].copy()
        self.seat, self.trick, self.place, self.opening = self.taker, None, 0, False
