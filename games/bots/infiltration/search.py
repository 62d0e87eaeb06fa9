"""Looking ahead, with each step weighed by the chance that it is the last.

A square is a number from 0 (a1) to 63 (h8), and a position's worth is Black's hope of winning.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from games.rules.infiltration.board import NEIGHBOURS, SQUARES

Spies = tuple[int, ...]
SpyMove = tuple[int, int]

NEAR = [tuple(map(SQUARES.index, NEIGHBOURS[square])) for square in SQUARES]
_GOAL = 56
# How much of its hope Black loses for each file by which a White spy is nearer to its best runner.
_SHADOWING = 0.012
# A second runner counts for this share of what it would be worth alone.
_SUPPORT = 0.03


@dataclass
class Search:
    # For each square, the chance that a step onto it ends the game, as that side believes.
    black_risk: Sequence[float]
    white_risk: Sequence[float]
    # The share of its hope that Black keeps for each further move that it needs.
    patience: float
    # The share of the risk further on that will be left when Black gets there.
    lasting_risk: float = 1
    # Black's first step has its worth multiplied by this, for what it teaches.
    learning: Mapping[SpyMove, float] = field(default_factory=dict)
    _routes: dict[Spies, list[float]] = field(default_factory=dict, init=False)

    @cached_property
    def _entry(self) -> list[float]:
        return [self.patience * (1 - risk) ** self.lasting_risk for risk in self.black_risk]

    def routes(self, white: Spies) -> list[float]:
        """Black's hope from each square going forward and sideways, if White stood still."""
        if white not in self._routes:
            self._routes[white] = self._trace(white)
        return self._routes[white]

    def _trace(self, white: Spies) -> list[float]:
        entry = list(self._entry)
        for spy in white:
            entry[spy] = 0
        hopes = [0.0] * _GOAL + [1.0] * 8
        for start in range(_GOAL - 8, -1, -8):
            above = [0.0, *(entry[s] * hopes[s] for s in range(start + 8, start + 16)), 0.0]
            hopes[start : start + 8] = map(max, above, above[1:], above[2:])
            for square in range(start + 1, start + 8):
                hopes[square] = max(hopes[square], entry[square - 1] * hopes[square - 1])
            for square in range(start + 6, start - 1, -1):
                hopes[square] = max(hopes[square], entry[square + 1] * hopes[square + 1])
        return hopes

    def _estimate(self, black: Spies, white: Spies, left: int) -> float:
        front = max(black)
        if front >= _GOAL:
            return 2 + left / 100
        if left < 7 - front // 8:
            return 0
        hopes = self.routes(white)
        *_rest, second, runner = sorted(black, key=hopes.__getitem__)
        spread = sum(abs(spy % 8 - runner % 8) + 3 * (spy < runner - runner % 8) for spy in white)
        return (hopes[runner] + _SUPPORT * hopes[second]) * (1 + _SHADOWING * spread)

    def rank(
        self,
        black: Spies,
        white: Spies,
        left: int,
        widths: Sequence[int],
        for_black: bool,
        depth: int = 0,
    ) -> list[tuple[float, SpyMove]]:
        """The best steps with their worth, best first. `widths` is how many at each depth."""
        own, occupied = black if for_black else white, {*black, *white}
        left -= for_black
        learning = self.learning if depth == 0 else {}
        estimates = []
        for spy in own:
            others = [other for other in own if other != spy]
            for to in (to for to in NEAR[spy] if to not in occupied):
                moved = tuple(sorted([*others, to]))
                after = (moved, white) if for_black else (black, moved)
                worth = self._weighed(self._estimate(*after, left), to, for_black)
                estimates.append((worth * learning.get((spy, to), 1), (spy, to), after))
        estimates.sort(reverse=for_black)
        ranked = []
        for worth, step, after in estimates[: widths[depth]]:
            if depth + 1 < len(widths) and left > 0 and max(after[0]) < _GOAL:
                replies = self.rank(*after, left, widths, not for_black, depth + 1)
                if replies:
                    worth = self._weighed(replies[0][0], step[1], for_black) * learning.get(step, 1)
            ranked.append((worth, step))
        return sorted(ranked, reverse=for_black)

    def _weighed(self, hope: float, to: int, for_black: bool) -> float:
        if for_black:
            return (1 - self.black_risk[to]) * hope
        # Stepping on a known trap must rank below any other way of losing.
        return 3 * self.white_risk[to] + (1 - self.white_risk[to]) * hope
