"""Finds the jobs that are nearly due, and those that a lost message missed."""

import time
from contextlib import AbstractContextManager

from django.utils import timezone

from games.tables.models import Job
from games.tables.work import dispatch
from games.tables.work.ticker import ticking

_INTERVAL_SECONDS = 0.5
_RESEND_AFTER_SECONDS = 3
_MOST_A_SWEEP = 2000


class Sweeper:
    def __init__(self) -> None:
        self._sent_at: dict[dispatch.Ticket, float] = {}

    def ticking(self) -> AbstractContextManager[None]:
        return ticking(self.sweep, _INTERVAL_SECONDS)

    def sweep(self) -> None:
        near = Job.objects.filter(due_at__lte=timezone.now() + dispatch.HORIZON).order_by("due_at")
        now = time.monotonic()
        self._sent_at = {
            ticket: at for ticket, at in self._sent_at.items() if now - at < _RESEND_AFTER_SECONDS
        }
        for row in near.values_list("table_id", "kind", "subject", "due_at")[:_MOST_A_SWEEP]:
            ticket = dispatch.Ticket(*row)
            if ticket not in self._sent_at:
                self._sent_at[ticket] = now
                dispatch.send_if_near(ticket)
