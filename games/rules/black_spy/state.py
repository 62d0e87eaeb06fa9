"""Everything there is to know about a game of Black Spy, secrets included."""

from dataclasses import dataclass

from games.rules.black_spy.cards import Card
from games.rules.black_spy.scoring import END_VALUES

PASS_SIZE = 3

_SEATS_CLOCKWISE = {"left": 1, "right": -1, "across": 2}

CardsBySeat = tuple[tuple[Card, ...], ...]


def pass_direction(deal: int, seats: int) -> str:
    cycle = ("left", "right", "across") if seats == 4 else ("left", "right")
    return cycle[(deal - 1) % len(cycle)]


@dataclass(frozen=True)
class Play:
    seat: int
    card: Card


@dataclass(frozen=True)
class Trick:
    plays: tuple[Play, ...]
    taker: int


@dataclass(frozen=True)
class Deal:
    number: int
    dealer: int
    hands: CardsBySeat
    given: CardsBySeat
    taken: CardsBySeat
    # None until everyone has passed.
    leader: int | None = None
    trick: tuple[Play, ...] = ()

    @property
    def seats(self) -> int:
        return len(self.hands)

    @property
    def passing(self) -> bool:
        return self.leader is None

    @property
    def direction(self) -> str:
        return pass_direction(self.number, self.seats)

    @property
    def trick_number(self) -> int:
        return sum(map(len, self.taken)) // self.seats + 1

    @property
    def turn(self) -> int | None:
        if self.leader is None or not any(self.hands):
            return None
        return (self.leader + len(self.trick)) % self.seats

    def receiver_from(self, seat: int) -> int:
        return (seat + _SEATS_CLOCKWISE[self.direction]) % self.seats

    def giver_to(self, seat: int) -> int:
        return (seat - _SEATS_CLOCKWISE[self.direction]) % self.seats


@dataclass(frozen=True)
class ScoredDeal:
    dealer: int
    direction: str
    scores: tuple[int, ...]
    all_black: int | None


@dataclass(frozen=True)
class State:
    deal_limit: int | None
    deal: Deal
    scorepad: tuple[ScoredDeal, ...] = ()
    last_trick: Trick | None = None

    @property
    def totals(self) -> tuple[int, ...]:
        seats = range(self.deal.seats)
        return tuple(sum(line.scores[seat] for line in self.scorepad) for seat in seats)

    @property
    def end_value(self) -> int:
        return END_VALUES[self.deal.seats]

    @property
    def over(self) -> bool:
        """Whether the game has ended: the last deal is scored, and no other has followed it."""
        return len(self.scorepad) == self.deal.number
