"""When Black should gather reports before it takes a risk."""

from collections.abc import Sequence
from dataclasses import replace

from games.bots.infiltration.search import NEAR, Search, Spies

_CURIOSITY = 0.3
_LASTING_RISK = 0.25
# A report that is one more safe step away is worth this share of one that is at hand.
_FURTHER = 0.6
_WORTH_A_MOVE = 0.05
# What doubt counts for in a row that the best runner has crossed, where another may have to.
_BEHIND = 0.3


def scouting(
    search: Search, black: Spies, white: Spies, risk: Sequence[float], reported: Spies
) -> Search:
    """Adjusts a search to put off risks and favour safe steps, while those can teach anything."""
    runner = max(black, key=search.routes(white).__getitem__)

    def doubt(square: int) -> float:
        relevant = 1 if square // 8 >= runner // 8 else _BEHIND
        nearness = 1 / (1 + abs(square % 8 - runner % 8) / 3)
        return relevant * nearness * risk[square] * (1 - risk[square])

    def report_from(square: int) -> float:
        return 0 if square in reported or square in white else sum(map(doubt, NEAR[square]))

    def lesson(spy: int, to: int) -> float:
        beyond = (near for near in NEAR[to] if not risk[near] and near not in NEAR[spy])
        return max(report_from(to), _FURTHER * max(map(report_from, beyond), default=0))

    taken = {*black, *white}
    safe = ((spy, to) for spy in black for to in NEAR[spy] if to not in taken and not risk[to])
    lessons = {step: lesson(*step) for step in safe}
    if max(lessons.values(), default=0) < _WORTH_A_MOVE:
        return search
    learning = {step: 1 + _CURIOSITY * worth for step, worth in lessons.items()}
    return replace(search, lasting_risk=_LASTING_RISK, learning=learning)
