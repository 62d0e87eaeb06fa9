"""Timeouts, and what follows when one player has several in a row."""

from games.engine.steps import Expiry
from games.tables import clocks
from games.tables.change import Change
from games.tables.commands import closing, standing_in
from games.tables.models import Away
from games.tables.state import TableState

_MISSES_LIVE, _MISSES_SLOW = 3, 2


def expire(change: Change, key: str, *, by_host: bool = False) -> None:
    late = _publicly_late(change.table, key)
    most = _MISSES_LIVE if clocks.is_live(change.table) else _MISSES_SLOW
    change.take(Expiry(change.game_time, key, by_host))
    for number in late:
        seat = change.table.seats[number]
        change.update_seat(seat, misses=seat.misses + 1)
        if seat.misses + 1 >= most and not change.table.ended:
            standing_in.stand_in(change, seat, Away.ABSENT)
    if late and _is_deserted(change.table):
        closing.abandon(change)


def _publicly_late(table: TableState, key: str) -> list[int]:
    match, rules = table.match, table.rules
    if rules.is_secret_phase(match.state) or match.timers()[0].key != key:
        return []
    return [
        seat.number
        for seat in table.people
        if any(prompt.type not in rules.optional_prompts for prompt in match.prompts(seat.number))
    ]


def _is_deserted(table: TableState) -> bool:
    """If someone has resigned or been ejected the bots finish, so that they take their loss."""
    match = table.match
    return not (table.people or match.leavers or match.ejected)
