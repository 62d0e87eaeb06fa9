"""Finds the jobs that are nearly due, and those that a lost message missed."""

import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from datetime import timedelta

from django.utils import timezone

from games.tables.models import Job
from games.tables.work import dispatch
from games.tables.work.ticker import ticking

_INTERVAL_SECONDS = 0.5
_RESEND_AFTER_SECONDS = 3
_MOST_A_SWEEP = 2000
_TICKET_COLUMNS = ("table_id", "kind", "subject", "due_at")
_LATE = timedelta(seconds=1)


class Sweeper:
    """Hands a late job to `rescue`, since Redis may be away or Celery yet to reconnect."""

    def __init__(self, rescue: Callable[[dispatch.Ticket], None] | None = None) -> None:
        self._rescue = rescue
        self._handed_at: dict[tuple[dispatch.Ticket, bool], float] = {}

    def ticking(self) -> AbstractContextManager[None]:
        return ticking(self.sweep, _INTERVAL_SECONDS)

    def sweep(self) -> None:
        near = Job.objects.filter(due_at__lte=timezone.now() + dispatch.HORIZON).order_by("due_at")
        now = time.monotonic()
        self._handed_at = {
            key: at for key, at in self._handed_at.items() if now - at < _RESEND_AFTER_SECONDS
        }
        in_time: list[dispatch.Ticket] = []
        overdue: list[dispatch.Ticket] = []
        for table_id, *job in near.values_list(*_TICKET_COLUMNS)[:_MOST_A_SWEEP]:
            ticket = dispatch.Ticket((table_id,), *job)
            late = self._rescue is not None and ticket.due_at < timezone.now() - _LATE
            if (ticket, late) not in self._handed_at:
                self._handed_at[ticket, late] = now
                (overdue if late else in_time).append(ticket)
        for ticket in dispatch.bundled(in_time):
            dispatch.send(ticket)
        for ticket in dispatch.bundled(overdue):
            (self._rescue or dispatch.send)(ticket)
