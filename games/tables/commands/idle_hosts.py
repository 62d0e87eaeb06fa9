"""A host who keeps a full table waiting."""

from datetime import timedelta

from games.tables.commands import seating
from games.tables.domain import clocks
from games.tables.domain.change import Change, NewJob
from games.tables.domain.state import TableState
from games.tables.models import Status, Visibility

IDLE_HOST = "idle_host"
_PATIENCE_LIVE, _PATIENCE_SLOW = timedelta(minutes=5), timedelta(days=3)


def awaits_its_host(table: TableState) -> bool:
    """Other people are seated, and nothing is left to do but start. A room is never full."""
    is_full = table.status == Status.OPEN and not table.room and not table.has_space
    return is_full and any(seat.holder.id != table.host.id for seat in table.people)


def schedule_idle_check(change: Change) -> None:
    """Only strangers need this: friends can reach their host, and a competition has organisers."""
    patience = _patience_with(change.table)
    new_host = change.table.host.id != change.before.host.id
    if patience != _patience_with(change.before) or (patience and new_host):
        change.follow_ups.append(NewJob(IDLE_HOST, change.now + patience if patience else None))


def drop_idle_host(change: Change) -> None:
    if _patience_with(change.table):
        seating.leave_before_start(change, change.table.host)


def _patience_with(table: TableState) -> timedelta | None:
    if not awaits_its_host(table) or table.visibility != Visibility.PUBLIC or table.competition_id:
        return None
    return _PATIENCE_LIVE if clocks.is_live(table) else _PATIENCE_SLOW
