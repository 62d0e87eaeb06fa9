"""How a game ended, and what leaving early does to the ranks."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Self

from games.engine.values import Json


def ranks_by_lowest(values: Sequence[int]) -> tuple[int, ...]:
    """Ranks values, the lowest first. Equal values share a rank, and the next skips: 1, 2, 2, 4."""
    return tuple(1 + sum(other < value for other in values) for value in values)


@dataclass(frozen=True)
class Outcome:
    """A finished game's ranks and scores, by seat, with a code for why it ended."""

    # None for a seat that does not play.
    ranks: tuple[int | None, ...]
    scores: tuple[int, ...] | None
    reason: str
    teams: bool = False

    def with_leavers_last(self, leavers: Collection[int]) -> Self:
        """The outcome with these seats ranked last, or among the losers in a game of teams."""
        played = {seat: rank for seat, rank in enumerate(self.ranks) if rank is not None}
        last = 2 if self.teams else len(played) + 1
        ranks = {seat: last if seat in leavers else rank for seat, rank in played.items()}
        if not self.teams:
            ranks = dict(zip(ranks, ranks_by_lowest(list(ranks.values())), strict=True))
        return replace(self, ranks=tuple(ranks.get(seat) for seat in range(len(self.ranks))))

    def as_json(self) -> Json:
        scores = None if self.scores is None else list(self.scores)
        return {"ranks": list(self.ranks), "scores": scores, "reason": self.reason}
