"""Tracks cards from pile to pile, from one seat's events alone."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from games.engine.values import Json
from games.rules.logical_spies.cards import Card


@dataclass
class Back:
    """A face-down card, told from the others only by where it has been."""

    face: Card | None = None
    drawn_by: set[int] = field(default_factory=set)


class Tracker:
    def __init__(
        self, seat: int, own: Sequence[Card], follows: int | None, *, forgets: bool
    ) -> None:
        """`follows` is how many cards it follows in a round, or None for all."""
        self.seat, self.follows, self.forgets = seat, follows, forgets
        self._own = dict.fromkeys(own, seat)
        self.holders: dict[Card, int] = dict(self._own)
        self.piles: list[list[Back]] = []
        self.hands: dict[int, Back] = {}
        self._tracked: set[Card] = set()

    def watch(self, events: Iterable[Json]) -> None:
        for event in events:
            if event["type"] == "round_started":
                self.piles = [[Back() for _ in range(size)] for size in event["piles"]]
                self.holders = dict(self._own) if self.forgets else self.holders
                self._tracked = set()
            elif self.piles:  # otherwise its memory begins in mid-search
                self._apply_event(event)

    def _apply_event(self, event: Json) -> None:
        match event:
            case {"type": "drew", "seat": seat, "pile": pile}:
                self.hands[seat] = self.piles[pile].pop()
                self.hands[seat].drawn_by.add(seat)
            case {"type": "saw", "card": card} if self._can_track(card):
                self.hands[self.seat].face = card
                self._tracked.add(card)
            case {"type": "passed", "seat": seat, "to": to}:
                self.piles[to].append(self.hands.pop(seat))
            case {"type": "kept", "seat": seat}:
                self._record_holder(seat, [self.hands.pop(seat)])
            case {"type": "collected", "seat": seat}:
                self._record_holder(seat, [back for pile in self.piles for back in pile])
                self.piles = []

    def _can_track(self, card: Card) -> bool:
        if self.follows is None:
            return True
        return card not in self.holders and len(self._tracked) < self.follows

    def _record_holder(self, seat: int, backs: list[Back]) -> None:
        self.holders |= {back.face: seat for back in backs if back.face}
