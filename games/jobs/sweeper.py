"""Finds the jobs that are nearly due, and those whose ticket was lost."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from datetime import timedelta
from itertools import groupby

from django.utils import timezone

from games.jobs import dispatch
from games.jobs.dispatch import Ticket
from games.jobs.kinds import JobKind, Queue, kinds_by_name
from games.jobs.models import Job
from games.jobs.periodic import run_periodically

_INTERVAL_SECONDS = 0.5
_RESEND_AFTER_SECONDS = 3
_MAX_PER_SWEEP = 2000
_BATCH = 50
_LATE = timedelta(seconds=1)


class Sweeper:
    """Sends a ticket for each job that is nearly due, twice a second.

    A worker gives `rescue`, which runs a late job itself, since Redis may be away.
    """

    def __init__(self, rescue: Callable[[Ticket], None] | None = None) -> None:
        self._rescue = rescue
        self._sent_at: dict[tuple[Ticket, bool], float] = {}

    def running(self) -> AbstractContextManager[None]:
        """A context manager within which the sweeper runs, on a thread of its own."""
        return run_periodically(self.sweep, _INTERVAL_SECONDS)

    def sweep(self) -> None:
        """Sends a ticket for each job that is nearly due, unless one was sent a moment ago."""
        now = time.monotonic()
        self._sent_at = {
            k: at for k, at in self._sent_at.items() if now - at < _RESEND_AFTER_SECONDS
        }
        in_time: list[Ticket] = []
        overdue: list[Ticket] = []
        for ticket in _nearly_due():
            late = self._rescue is not None and ticket.due_at < timezone.now() - _LATE
            if (ticket, late) not in self._sent_at:
                self._sent_at[ticket, late] = now
                (overdue if late else in_time).append(ticket)
        for ticket in batched(in_time):
            dispatch.send(ticket)
        for ticket in batched(overdue):
            (self._rescue or dispatch.send)(ticket)


def _nearly_due() -> list[Ticket]:
    """A ticket for each job that is due within the horizon.

    It takes one query as a rule. With a backlog it takes one for each queue, so that one queue's
    jobs cannot hide another's.
    """
    kinds = list(kinds_by_name().values())
    if len(tickets := _tickets_of(kinds)) < _MAX_PER_SWEEP:
        return tickets
    return [t for queue in Queue for t in _tickets_of([k for k in kinds if k.queue == queue])]


def _tickets_of(kinds: Sequence[JobKind]) -> list[Ticket]:
    near = Job.objects.filter(due_at__lte=timezone.now() + dispatch.HORIZON).order_by("due_at")
    rows = near.filter(kind__in=[kind.name for kind in kinds])
    found = rows.values_list("scope", "kind", "subject", "due_at")[:_MAX_PER_SWEEP]
    return [Ticket((scope,), kind, subject, due_at) for scope, kind, subject, due_at in found]


def batched(tickets: Sequence[Ticket]) -> Iterator[Ticket]:
    """Merges a crowd of tickets, given in order of time, into batches if their kind allows it."""

    def job_of(ticket: Ticket) -> tuple[str, str]:
        return ticket.kind, ticket.subject

    for (kind, _subject), group in groupby(sorted(tickets, key=job_of), job_of):
        alike = list(group)
        if len(alike) < _BATCH or not kinds_by_name()[kind].prefetch:
            yield from alike
            continue
        for batch in (alike[at : at + _BATCH] for at in range(0, len(alike), _BATCH)):
            yield replace(batch[-1], scopes=tuple(ticket.scopes[0] for ticket in batch))
