"""Asks for a job to be run at its time: by Celery with Redis, and by this process without."""

import logging
import time
from asyncio import AbstractEventLoop
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.utils import timezone

from games.tables.change import TIMER
from games.tables.work import jobs
from games.tables.work.tasks import run_job, run_timers

logger = logging.getLogger(__name__)

# Later jobs wait for a sweep. Most timers never run out, so most moves send no task at all.
HORIZON = timedelta(seconds=1)

# A run that wakes a moment early would find nothing due.
_SLACK = timedelta(milliseconds=5)
_STALE_SECONDS = 2
_TIMERS_A_TASK = 100


@dataclass(frozen=True)
class Ticket:
    table_id: str | None
    kind: str
    subject: str
    due_at: datetime


_local_runners: list[Callable[[Ticket], None]] = []
_publisher = ThreadPoolExecutor(1, thread_name_prefix="celery-publisher")


def send_if_near(ticket: Ticket) -> None:
    """Never blocks or raises. A ticket that is lost is sent again by a sweep."""
    if ticket.due_at <= timezone.now() + HORIZON:
        send([ticket])


def send(tickets: Sequence[Ticket]) -> None:
    """They are in order of time, and near."""
    for runner in _local_runners:
        for ticket in tickets:
            runner(ticket)
    if not settings.REDIS_URL:
        return
    timers = [ticket for ticket in tickets if ticket.kind == TIMER]
    crowded = len(timers) >= _TIMERS_A_TASK
    for start in range(0, len(timers) if crowded else 0, _TIMERS_A_TASK):
        batch = timers[start : start + _TIMERS_A_TASK]
        table_ids = [ticket.table_id for ticket in batch]
        _publisher.submit(_publish, run_timers, (table_ids,), batch[-1].due_at, time.monotonic())
    for ticket in tickets:
        if not (crowded and ticket.kind == TIMER):
            job = (ticket.table_id, ticket.kind, ticket.subject)
            _publisher.submit(_publish, run_job, job, ticket.due_at, time.monotonic())


def _publish(task: Any, arguments: tuple[object, ...], due_at: datetime, queued_at: float) -> None:
    if time.monotonic() - queued_at > _STALE_SECONDS:
        return
    when: dict[str, Any] = {"eta": due_at + _SLACK} if due_at > timezone.now() else {}
    try:
        task.apply_async(arguments, **when)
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
            lanes[ticket.kind].submit(jobs.run, ticket.table_id, ticket.kind, ticket.subject)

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
