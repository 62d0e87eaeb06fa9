"""Asks for a job to be run at its time: by Celery with Redis, and by this process without."""

import logging
import time
from asyncio import AbstractEventLoop
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.utils import timezone

from games.tables.change import TIMER
from games.tables.work import jobs
from games.tables.work.tasks import run_jobs

logger = logging.getLogger(__name__)

# Later jobs wait for a sweep. Most timers never run out, so most moves send no task at all.
HORIZON = timedelta(seconds=1)
# A run that wakes a moment early would find nothing due.
_SLACK = timedelta(milliseconds=5)
_STALE_SECONDS = 2
_TIMERS_A_TICKET = 50


@dataclass(frozen=True)
class Ticket:
    """For one job, or for the timers of many tables."""

    table_ids: tuple[str | None, ...]
    kind: str
    subject: str
    due_at: datetime


_local_runners: list[Callable[[Ticket], None]] = []
_publisher = ThreadPoolExecutor(1, thread_name_prefix="celery-publisher")


def send_if_near(ticket: Ticket) -> None:
    if ticket.due_at <= timezone.now() + HORIZON:
        send(ticket)


def send(ticket: Ticket) -> None:
    """Never blocks or raises. A ticket that is lost is sent again by a sweep."""
    for runner in _local_runners:
        runner(ticket)
    if settings.REDIS_URL:
        _publisher.submit(_publish, ticket, time.monotonic())


def bundled(tickets: Sequence[Ticket]) -> list[Ticket]:
    """Of tickets in order of time, a crowd of timers is merged into a few that cost far less."""
    timers = [ticket for ticket in tickets if ticket.kind == TIMER]
    if len(timers) < _TIMERS_A_TICKET:
        return list(tickets)
    crowds = (timers[at : at + _TIMERS_A_TICKET] for at in range(0, len(timers), _TIMERS_A_TICKET))
    return [
        *(replace(crowd[-1], table_ids=tuple(t.table_ids[0] for t in crowd)) for crowd in crowds),
        *(ticket for ticket in tickets if ticket.kind != TIMER),
    ]


def _publish(ticket: Ticket, queued_at: float) -> None:
    if time.monotonic() - queued_at > _STALE_SECONDS:
        return
    when: dict[str, Any] = {"eta": ticket.due_at + _SLACK} if ticket.due_at > timezone.now() else {}
    try:
        run_jobs.apply_async((list(ticket.table_ids), ticket.kind, ticket.subject), **when)
    except Exception as error:
        logger.warning("A task could not be sent to Redis: %s", error)


@contextmanager
def job_threads() -> Iterator[Callable[[Ticket], None]]:
    """Gives a function that begins a job at once, in this process."""
    # Each kind has its own threads, so that bots and mail never hold up a timer.
    lanes: dict[str, ThreadPoolExecutor] = defaultdict(lambda: ThreadPoolExecutor(3, "job"))
    closed = False

    def begin(ticket: Ticket) -> None:
        if not closed:
            lanes[ticket.kind].submit(jobs.run_each, ticket.table_ids, ticket.kind, ticket.subject)

    try:
        yield begin
    finally:
        closed = True
        for lane in lanes.values():
            lane.shutdown(wait=False, cancel_futures=True)


@contextmanager
def running_locally(loop: AbstractEventLoop) -> Iterator[None]:
    def runner(ticket: Ticket) -> None:
        wait = ticket.due_at - timezone.now()
        seconds = (wait + _SLACK).total_seconds() if wait > timedelta(0) else 0
        loop.call_soon_threadsafe(loop.call_later, seconds, begin, ticket)

    with job_threads() as begin:
        _local_runners.append(runner)
        try:
            yield
        finally:
            _local_runners.remove(runner)
