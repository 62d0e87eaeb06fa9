"""Drawing cards to single out one seat."""

from collections.abc import Callable, Sequence

from games.engine.chance import Stream
from games.engine.values import Json


def draw_highest(
    seats: Sequence[int], pack: Sequence[str], height: Callable[[str], int], stream: Stream
) -> tuple[int, list[list[Json]]]:
    """The seat that drew highest, and each round of drawing. Those who tie draw again."""
    draws: list[list[Json]] = []
    while len(seats) > 1:
        drawn = dict(zip(seats, stream.shuffled(pack), strict=False))
        draws.append([{"seat": seat, "card": card} for seat, card in drawn.items()])
        highest = max(map(height, drawn.values()))
        seats = [seat for seat, card in drawn.items() if height(card) == highest]
    return seats[0], draws
