"""Counts cards, passes the dangerous ones, ducks, and chases coloured 7s.

Each card is priced at the points that it can expect to take now, less the trouble that it would
cause if it were kept.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from games.bots.base import Sight
from games.engine.values import Prompt
from games.rules.black_spy.cards import DECK, Card, colour, is_black, rank
from games.rules.black_spy.scoring import points, points_in
from games.rules.black_spy.tricks import would_lead_the_trick


def choose(sight: Sight, prompt: Prompt, random: Random) -> Sequence[str]:
    reading = _read_the_table(sight)
    if prompt.type == "pass":
        return sorted(prompt.offered, key=reading.trouble_if_kept, reverse=True)[: prompt.choose]
    return [min(prompt.offered, key=reading.price)]


@dataclass(frozen=True)
class _Reading:
    hand: Sequence[Card]
    trick: Sequence[Card]
    unseen: Sequence[Card]
    opponents: int

    @property
    def still_to_play(self) -> int:
        return self.opponents - len(self.trick)

    def price(self, card: Card) -> float:
        return self._points_expected(card) - self.trouble_if_kept(card)

    def trouble_if_kept(self, card: Card) -> float:
        rivals = self._unseen_in_colour_of(card)
        share_beaten = sum(rank(rival) < rank(card) for rival in rivals) / max(len(rivals), 1)
        guards = sum(colour(own) == colour(card) and rank(own) < rank(card) for own in self.hand)
        if is_black(card):
            exposure = 14 * share_beaten**2 + 0.35 * points(card)
            return exposure / (1 + 0.15 * guards)
        return 5 * share_beaten**1.5 / (1 + 0.4 * guards) + 0.3 * points(card)

    def _points_expected(self, card: Card) -> float:
        if not would_lead_the_trick(card, self.trick):
            return 0
        cards = [*self.trick, card]
        to_come = self.still_to_play * self._points_from_one_follower(cards[0], card)
        return self._chance_to_hold(cards[0], card) * (points_in(cards) + to_come)

    def _chance_to_hold(self, led: Card, card: Card) -> float:
        """A careful follower overtakes only when it holds no card that both follows and loses."""
        higher = sum(rank(rival) > rank(card) for rival in self._unseen_in_colour_of(card))
        duckers = len(self._following(led)) - higher
        forced_over = self._holds_none_of(duckers) * (1 - self._holds_none_of(higher))
        return (1 - forced_over) ** self.still_to_play

    def _points_from_one_follower(self, led: Card, card: Card) -> float:
        """A follower sheds the costliest card that it may play without overtaking."""
        following = self._following(led)
        ducking = [rival for rival in following if not would_lead_the_trick(rival, [card])]
        free = self._holds_none_of(len(following))
        return self._costliest_held(ducking) + free * self._costliest_held(self.unseen)

    def _costliest_held(self, cards: Sequence[Card]) -> float:
        costs = sorted(map(points, cards), reverse=True)
        return sum(
            cost * self._holds_none_of(place) / self.opponents for place, cost in enumerate(costs)
        )

    def _holds_none_of(self, count: int) -> float:
        return (1 - 1 / self.opponents) ** count

    def _following(self, led: Card) -> list[Card]:
        return [c for c in self.unseen if colour(c) == colour(led) or rank(c) == rank(led)]

    def _unseen_in_colour_of(self, card: Card) -> list[Card]:
        return [rival for rival in self.unseen if colour(rival) == colour(card)]


def _read_the_table(sight: Sight) -> _Reading:
    seen = set(sight.view["hand"])
    for event in reversed(sight.events):
        if event["type"] == "deal_started":
            break
        if event["type"] == "card_played":
            seen.add(event["card"])
    return _Reading(
        hand=sight.view["hand"],
        trick=[play["card"] for play in sight.view["trick"]],
        unseen=[card for card in DECK if card not in seen],
        opponents=len(sight.view["totals"]) - 1,
    )
