"""Runs a job that has fallen due. Any number of callers may try, and one succeeds."""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db import DatabaseError, InterfaceError, OperationalError
from django.db.models import F
from django.utils import timezone

from games.engine.values import Json
from games.tables.models import Job
from games.tables.threads import borrowed_connection
from games.tables.work import failures

logger = logging.getLogger(__name__)

_MOST_DOUBLINGS = 6
_MOST_SETTLED = 20


@dataclass(frozen=True)
class JobKind:
    name: str
    # Returns when to look again, or None when done. It may be run twice after a crash.
    handle: Callable[[Job], datetime | None]
    # How long a run may take before it counts as lost. Doubles with each failure.
    lease: timedelta = timedelta(seconds=3)
    most_attempts: int | None = None


KINDS: dict[str, JobKind] = {}


def register(kind: JobKind) -> None:
    KINDS[kind.name] = kind


def schedule(kind: JobKind, subject: str, due_at: datetime, payload: Json | None = None) -> None:
    """Work that belongs to no table. Call it in the transaction that gives the reason for it."""
    fresh = {"due_at": due_at, "payload": payload or {}, "attempts": 0}
    Job.objects.update_or_create(
        table=None,
        kind=kind.name,
        subject=subject,
        defaults=fresh | {"version": F("version") + 1},
        create_defaults=fresh | {"version": 0},
    )


def run(table_id: str | None, kind_name: str, subject: str) -> None:
    try:
        with borrowed_connection():
            _run(table_id, KINDS[kind_name], subject)
    except (OperationalError, InterfaceError) as error:
        logger.error("A %s job cannot use the database, and will run again: %s", kind_name, error)
    except Exception as error:
        logger.exception("The %s job of table %s failed", kind_name, table_id)
        with suppress(DatabaseError), borrowed_connection():
            failures.record(table_id, kind_name, error)


def settle(kind_name: str) -> None:
    """Does now what is about to be done anyway, so that a reader sees a game that has just ended.

    Only for a kind whose work may be done twice, even at the same moment.
    """
    kind = KINDS[kind_name]
    waiting = Job.objects.filter(kind=kind_name, due_at__lte=timezone.now() + kind.lease)
    # Work that cannot have its lock soon is left to its job.
    with suppress(OperationalError):
        for job in waiting.filter(attempts__lte=1).order_by("pk")[:_MOST_SETTLED]:
            kind.handle(job)


def _run(table_id: str | None, kind: JobKind, subject: str) -> None:
    now = timezone.now()
    due = Job.objects.filter(table=table_id, kind=kind.name, subject=subject, due_at__lte=now)
    job = due.first()
    if job is None:
        return
    # A change that sets the job anew gives it a new version, which these writes then leave alone.
    unchanged = Job.objects.filter(pk=job.pk, version=job.version)
    lease = kind.lease * 2 ** min(job.attempts, _MOST_DOUBLINGS)
    if not unchanged.filter(due_at=job.due_at).update(
        due_at=now + lease, attempts=job.attempts + 1
    ):
        return
    if kind.most_attempts is not None and job.attempts >= kind.most_attempts:
        logger.error("Gave up on the %s job of table %s", kind.name, table_id)
        unchanged.delete()
    elif again := kind.handle(job):
        # Never the time that it had, which a sweep would take for a ticket already sent.
        unchanged.update(due_at=max(again, timezone.now()), attempts=0)
    else:
        unchanged.delete()
