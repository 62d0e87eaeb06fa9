"""Removes the host of a full public table who does not start the game."""

from datetime import timedelta

from games.tables.commands import seating, unseating
from games.tables.domain import clocks
from games.tables.domain.change import Change, NewJob
from games.tables.domain.state import TableState
from games.tables.models import Status, Visibility

IDLE_HOST = "idle_host"
_TIME_TO_START_LIVE, _TIME_TO_START_SLOW = timedelta(minutes=5), timedelta(days=3)


def awaits_its_host(table: TableState) -> bool:
    """Whether the table is full, and other people are waiting for the host to start it.

    A room never counts as full.
    """
    is_full = table.status == Status.OPEN and not table.room and not table.has_space
    return is_full and any(seat.holder.id != table.host.id for seat in table.people)


def schedule_idle_check(change: Change) -> None:
    """Schedules, moves or cancels the job that removes an idle host."""
    limit = _time_to_start(change.table)
    new_host = change.table.host.id != change.before.host.id
    if limit != _time_to_start(change.before) or (limit and new_host):
        change.follow_ups.append(NewJob(IDLE_HOST, change.now + limit if limit else None))


def drop_idle_host(change: Change) -> None:
    """Makes the host leave, if the table is still waiting for them."""
    if _time_to_start(change.table):
        host = change.table.host
        seating.leave_before_start(change, host)
        unseating.tell(change, host, unseating.Reason.IDLE)


def _time_to_start(table: TableState) -> timedelta | None:
    """How long the host has to start, or None for no limit.

    Only public tables have one: friends can reach their host, and a competition has organisers.
    """
    if not awaits_its_host(table) or table.visibility != Visibility.PUBLIC or table.competition_id:
        return None
    return _TIME_TO_START_LIVE if clocks.is_live(table) else _TIME_TO_START_SLOW
