"""Counts cards, passes the dangerous ones, ducks, and chases coloured 7s.

Each card is priced at the points that it can expect to take now, less the trouble that it would
cause if it were kept.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from random import Random

from games.bots.base import Sight
from games.bots.black_spy.knowledge import latest_plays
from games.engine.values import Prompt
from games.rules.black_spy.cards import COLOURS, DECK, Card, colour, is_black, rank
from games.rules.black_spy.scoring import points, points_in
from games.rules.black_spy.tricks import legal_cards, would_lead_the_trick

# Worked out once, since pricing a hand would otherwise ask the same things hundreds of times.
_FACES = {card: (colour(card), rank(card)) for card in DECK}
_FOLLOWERS = {led: frozenset(legal_cards(DECK, led, opening=False)) for led in DECK}
_DUCKERS = {
    top: frozenset(card for card in DECK if not would_lead_the_trick(card, [top])) for top in DECK
}
_COSTLY = [(c, points(c)) for c in sorted(DECK, key=points, reverse=True) if points(c) > 0]
_PRIZES = [(card, points(card)) for card in DECK if points(card) < 0]


def choose(sight: Sight, prompt: Prompt, random: Random) -> Sequence[str]:
    if len(prompt.offered) == prompt.choose:
        return prompt.offered
    reading = _Reading(sight)
    if prompt.type == "pass":
        return sorted(prompt.offered, key=reading.trouble_if_kept, reverse=True)[: prompt.choose]
    return [min(prompt.offered, key=reading.price)]


class _Reading:
    def __init__(self, sight: Sight) -> None:
        self.trick: list[Card] = [play["card"] for play in sight.view["trick"]]
        self.opponents = len(sight.view["totals"]) - 1
        self.still_to_play = self.opponents - len(self.trick)
        played = (play.card for play in latest_plays(sight.events))
        self.unseen = frozenset(DECK).difference(sight.view["hand"], played)
        self.own_ranks = _ranks_by_colour(sight.view["hand"])
        self.unseen_ranks = _ranks_by_colour(self.unseen)
        self.costliest_discard = self._costliest_held(self.unseen)

    def price(self, card: Card) -> float:
        return self._points_expected(card) - self.trouble_if_kept(card)

    def trouble_if_kept(self, card: Card) -> float:
        its_colour, its_rank = _FACES[card]
        rivals = self.unseen_ranks[its_colour]
        share_beaten = bisect_left(rivals, its_rank) / max(len(rivals), 1)
        guards = bisect_left(self.own_ranks[its_colour], its_rank)
        if is_black(card):
            exposure = 14 * share_beaten**2 + 0.35 * points(card)
            return exposure / (1 + 0.15 * guards)
        return float(5 * share_beaten**1.5 / (1 + 0.4 * guards) + 0.3 * points(card))

    def _points_expected(self, card: Card) -> float:
        if not would_lead_the_trick(card, self.trick):
            return 0
        cards = [*self.trick, card]
        if not self.still_to_play:
            return points_in(cards)
        following = self.unseen & _FOLLOWERS[cards[0]]
        to_come = self.still_to_play * self._points_from_one_follower(following, card)
        return self._chance_to_hold(following, card) * (points_in(cards) + to_come)

    def _chance_to_hold(self, following: frozenset[Card], card: Card) -> float:
        """The chance that this card takes the trick.

        A careful follower overtakes only when it holds no card that both follows and loses.
        """
        rivals = self.unseen_ranks[colour(card)]
        higher = len(rivals) - bisect_right(rivals, rank(card))
        duckers = len(following) - higher
        forced_over = self._holds_none_of(duckers) * (1 - self._holds_none_of(higher))
        return (1 - forced_over) ** self.still_to_play

    def _points_from_one_follower(self, following: frozenset[Card], card: Card) -> float:
        """The points that one follower is expected to add: the most that it can without winning."""
        free = self._holds_none_of(len(following))
        return self._costliest_held(following & _DUCKERS[card]) + free * self.costliest_discard

    def _costliest_held(self, cards: frozenset[Card]) -> float:
        """The expected cost of the costliest of these cards that one opponent holds.

        In order of cost, the cards worth nothing come between the costly ones and the coloured 7s.
        """
        costs = [cost for card, cost in _COSTLY if card in cards]
        prizes = [cost for card, cost in _PRIZES if card in cards]
        places = (*enumerate(costs), *enumerate(prizes, start=len(cards) - len(prizes)))
        lacks = self._holds_none_of(1)
        return sum([cost * lacks**place / self.opponents for place, cost in places])

    def _holds_none_of(self, count: int) -> float:
        return (1 - 1 / self.opponents) ** count


def _ranks_by_colour(cards: Iterable[Card]) -> dict[str, list[int]]:
    ranks: dict[str, list[int]] = {name: [] for name in COLOURS}
    for its_colour, its_rank in map(_FACES.__getitem__, cards):
        ranks[its_colour].append(its_rank)
    return {name: sorted(found) for name, found in ranks.items()}
