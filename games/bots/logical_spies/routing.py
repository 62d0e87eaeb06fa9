"""Where the expert draws and passes: to see new cards, and to show others none."""

from random import Random

from games.bots.base import Sight
from games.bots.logical_spies.tracking import Tracker
from games.engine.values import Prompt


def rank(sight: Sight, prompt: Prompt, tracker: Tracker, random: Random) -> list[int]:
    """The offered seats, best first."""
    seats = [int(seat) for seat in prompt.offered]
    random.shuffle(seats)
    if not tracker.piles:
        return seats
    worth = {"draw": _worth_drawing, "pass": _worth_passing, "route": _cards_sought}[prompt.type]
    return sorted(seats, key=lambda seat: worth(sight, tracker, seat), reverse=True)


def _worth_drawing(sight: Sight, tracker: Tracker, pile: int) -> float:
    """Prefers a pile whose top card it has not seen, since that teaches it something."""
    return tracker.piles[pile][-1].face is None


def _worth_passing(sight: Sight, tracker: Tracker, to: int) -> float:
    """Prefers the card's likeliest owner, since nobody else sees a card that goes straight home."""
    rejected = to in tracker.hands[sight.seat].drawn_by
    return 0 if rejected else _cards_sought(sight, tracker, to)


def _cards_sought(sight: Sight, tracker: Tracker, seat: int) -> float:
    return float(sight.view["missing"][seat])
