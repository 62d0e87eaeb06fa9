"""What a match is worth, whatever the game."""

from collections.abc import Sequence
from fractions import Fraction


def match_points(ranks: Sequence[int], *, teams: bool, drawn: bool) -> list[Fraction]:
    """The match points for each rank. In a drawn team game, only those who left rank 2."""
    if teams:
        return [Fraction(0 if rank > 1 else 50 if drawn else 100) for rank in ranks]
    opponents = len(ranks) - 1
    return [
        Fraction(
            100 * sum(other > rank for other in ranks) + 50 * (ranks.count(rank) - 1), opponents
        )
        for rank in ranks
    ]
