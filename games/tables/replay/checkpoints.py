"""Rebuilds the match after any stored step, by replaying from a cached checkpoint."""

from collections import OrderedDict
from collections.abc import Iterator
from threading import Lock

from games.engine.match import Match
from games.engine.steps import STEP_CODEC, Start
from games.tables.domain.state import TableState
from games.tables.models import Step

STEPS_APART = 100
_MOST_KEPT = 500


class Checkpoints:
    """An LRU cache of matches, by table and step. Steps are append-only, so none goes stale."""

    def __init__(self) -> None:
        self._kept: OrderedDict[tuple[str, int], Match] = OrderedDict()
        self._lock = Lock()

    def keep(self, table_id: str, number: int, match: Match) -> None:
        with self._lock:
            self._kept[table_id, number] = match
            if len(self._kept) > _MOST_KEPT:
                self._kept.popitem(last=False)

    def nearest_before(self, table_id: str, step: int) -> tuple[int, Match | None]:
        with self._lock:
            for number in reversed(range(STEPS_APART, step, STEPS_APART)):
                if match := self._kept.get((table_id, number)):
                    self._kept.move_to_end((table_id, number))
                    return number, match
        return 0, None


_checkpoints = Checkpoints()


def matches_between(table: TableState, first: int, last: int) -> Iterator[tuple[int, Match]]:
    """Each step's number from `first` to `last`, with the match after it."""
    known, match = _checkpoints.nearest_before(table.id, first)
    stored = Step.objects.filter(table=table.id, number__range=(known + 1, last))
    chance = table.chance
    for number, body in stored.order_by("number").values_list("number", "body"):
        step = STEP_CODEC.validate_python(body)
        if isinstance(step, Start):
            match, _ = Match.start(table.rules, table.seat_count, table.options, chance, step.bots)
        else:
            assert match is not None, "a game starts with its first step"
            match, _ = match.after(step, chance)
        if number % STEPS_APART == 0:
            _checkpoints.keep(table.id, number, match)
        if number >= first:
            yield number, match
