"""What one seat knows for certain about a deal."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from games.bots.base import Sight
from games.engine.values import Json
from games.rules.black_spy.cards import DECK, STARRED, Card, is_black
from games.rules.black_spy.state import Play
from games.rules.black_spy.tricks import legal_cards, winning_place


@dataclass(frozen=True)
class Knowledge:
    seat: int
    view: Json
    # The finished tricks that it remembers.
    tricks: Sequence[Sequence[Play]]
    trick: Sequence[Play]

    @classmethod
    def of(cls, sight: Sight) -> "Knowledge":
        seats = len(sight.view["totals"])
        trick = [Play(**play) for play in sight.view["trick"]]
        earlier = [*latest_plays(sight.events)][len(trick) :]
        whole = earlier[: len(earlier) - len(earlier) % seats][::-1]
        tricks = [whole[start : start + seats] for start in range(0, len(whole), seats)]
        return cls(sight.seat, sight.view, tricks, trick)

    @property
    def seats(self) -> int:
        return len(self.view["totals"])

    @property
    def hand(self) -> list[Card]:
        return list(self.view["hand"])

    @property
    def in_first_trick(self) -> bool:
        return not any(self.view["tricks"])

    def hidden(self) -> list[Card]:
        """The cards that are neither in its hand nor known to have been played."""
        played = (play.card for trick in (*self.tricks, self.trick) for play in trick)
        seen = {*self.hand, *played}
        return [card for card in DECK if card not in seen]

    def cards_held_by(self, seat: int) -> int:
        return len(self.hand) - any(play.seat == seat for play in self.trick)

    def holders(self) -> dict[Card, int]:
        """The hidden cards that it can place: those that it passed, and the first leader's star."""
        if len(self.tricks) < sum(self.view["tricks"]):  # they may be among the forgotten plays
            return {}
        placed = dict.fromkeys(self.view["given"], int(self.view["pass_to"]))
        first, *_rest = *self.tricks, self.trick
        if first:
            placed[STARRED] = first[0].seat
        hidden = self.hidden()
        return {card: seat for card, seat in placed.items() if card in hidden}

    def lacks(self) -> Iterator[tuple[int, Card]]:
        """Each seat and card that it cannot hold, since it failed to follow that colour or rank."""
        for led, *followers in filter(None, (*self.tricks, self.trick)):
            following = legal_cards(DECK, led.card, opening=False)
            for play in followers:
                if play.card not in following:
                    yield from ((play.seat, card) for card in following)

    def blacks_taken(self) -> list[int]:
        counts = [0] * self.seats
        for trick in self.tricks:
            cards = [play.card for play in trick]
            counts[trick[winning_place(cards)].seat] += sum(map(is_black, cards))
        return counts


def latest_plays(events: Sequence[Json]) -> Iterator[Play]:
    """The cards played in this deal, from the last backwards."""
    for event in reversed(events):
        if event["type"] == "deal_started":
            return
        if event["type"] == "card_played":
            yield Play(event["seat"], event["card"])
