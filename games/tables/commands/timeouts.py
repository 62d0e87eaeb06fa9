"""Timeouts, and what follows when one player has several in a row."""

from games.engine.steps import Expiry
from games.tables.commands import closing, drafts, substitutes
from games.tables.domain import clocks
from games.tables.domain.change import Change
from games.tables.domain.state import TableState
from games.tables.models import Away

_MISSES_LIVE, _MISSES_SLOW = 3, 2


def expire(change: Change, key: str, *, by_host: bool = False) -> None:
    """Plays any drafts, ends a timer, and counts a timeout against each person who was late.

    After several in a row a bot stands in, and a game that everyone has left so is abandoned. A
    host who ends the timer by hand is not counted as late, and cannot make the game abandoned.
    """
    host = change.table.viewer(change.table.host.id) if by_host else None
    late = [seat for seat in _publicly_late(change.table, key) if seat != host]
    most = _MISSES_LIVE if clocks.is_live(change.table) else _MISSES_SLOW
    drafts.play_all(change)
    if any(timer.key == key for timer in change.table.match.timers()):
        change.take(Expiry(change.game_time, key, by_host))
    for number in late:
        seat = change.table.seats[number]
        change.update_seat(seat, misses=seat.misses + 1)
        if seat.misses + 1 >= most and not change.table.ended:
            substitutes.stand_in(change, seat, Away.ABSENT)
    if late and not by_host and _is_deserted(change.table):
        closing.abandon(change)


def _publicly_late(table: TableState, key: str) -> list[int]:
    """The seats that everyone knows to have owed a move before this timer ended."""
    match, rules = table.match, table.rules
    if rules.is_secret_phase(match.state) or match.timers()[0].key != key:
        return []
    return [
        seat.number
        for seat in table.people
        if any(prompt.type not in rules.optional_prompts for prompt in match.prompts(seat.number))
    ]


def _is_deserted(table: TableState) -> bool:
    """Whether every person has timed out of the game.

    If anyone left in another way the bots finish it, so that they get their win or their loss.
    """
    seats = (seat for seat in table.seats if not seat.owner.is_bot)
    return all(seat.away == Away.ABSENT and not seat.resigned for seat in seats)
