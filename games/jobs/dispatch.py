"""Sends jobs to be run at their time: to Celery with Redis, and to this process without."""

import logging
import time
from asyncio import AbstractEventLoop
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from celery import current_app
from django.conf import settings
from django.utils import timezone

from games.jobs import runner
from games.jobs.kinds import kinds_by_name
from games.jobs.threads import QueueThreads

logger = logging.getLogger(__name__)

# A job is sent only when it is due within this time, and until then waits for a sweep. Most timers
# never run out, so most moves send no task at all.
HORIZON = timedelta(seconds=1)
# Added to each delay, since a run that wakes a moment early would find nothing due.
_SLACK = timedelta(milliseconds=5)
_STALE_SECONDS = 2


@dataclass(frozen=True)
class Ticket:
    """A request to run one job, or a batch of jobs of one kind."""

    scopes: tuple[str, ...]
    kind: str
    subject: str
    due_at: datetime


class LocalRunner:
    """Runs tickets on this process's own threads."""

    def __init__(self, threads: QueueThreads) -> None:
        self._threads = threads
        # Tickets that have not begun. It drops the copies that sweeps send while a queue is stuck.
        self._waiting: set[Ticket] = set()

    def begin(self, ticket: Ticket) -> None:
        """Submits a ticket to its queue's threads, unless it is waiting there already."""
        if ticket not in self._waiting:
            self._waiting.add(ticket)
            with suppress(RuntimeError):  # the threads have been stopped
                self._threads.submit(kinds_by_name()[ticket.kind].queue, self._run, ticket)

    def _run(self, ticket: Ticket) -> None:
        self._waiting.discard(ticket)
        runner.run_each(ticket.scopes, ticket.kind, ticket.subject)


# Set in a server that has no Redis, and so runs its own jobs.
_local: tuple[AbstractEventLoop, LocalRunner] | None = None
_publisher = ThreadPoolExecutor(1, thread_name_prefix="celery-publisher")


def send_if_near(ticket: Ticket) -> None:
    """Sends a ticket that is due within `HORIZON`. A later one is left to the sweeper."""
    if ticket.due_at <= timezone.now() + HORIZON:
        send(ticket)


def send(ticket: Ticket) -> None:
    """Hands a ticket on, without blocking or raising. A sweep sends again one that is lost."""
    if settings.REDIS_URL:
        _publisher.submit(_publish, ticket, time.monotonic())
    elif local := _local:
        loop, jobs = local
        wait = ticket.due_at - timezone.now()
        seconds = (wait + _SLACK).total_seconds() if wait > timedelta(0) else 0
        loop.call_soon_threadsafe(loop.call_later, seconds, jobs.begin, ticket)


def _publish(ticket: Ticket, queued_at: float) -> None:
    if time.monotonic() - queued_at > _STALE_SECONDS:
        return
    when: dict[str, Any] = {"eta": ticket.due_at + _SLACK} if ticket.due_at > timezone.now() else {}
    try:
        task = current_app.tasks[kinds_by_name()[ticket.kind].task_name]
        task.apply_async((list(ticket.scopes), ticket.subject), **when)
    except Exception as error:
        logger.warning("A task could not be sent to Redis: %s", error)


@contextmanager
def running_locally(loop: AbstractEventLoop) -> Iterator[None]:
    """Within this block, tickets are run by this process."""
    global _local
    threads = QueueThreads()
    _local = loop, LocalRunner(threads)
    try:
        yield
    finally:
        _local = None
        threads.stop()
