"""Runs a job that has fallen due. Any number of callers may try, and one succeeds."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db import DatabaseError, OperationalError, transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from games.engine.values import Json
from games.tables import storage
from games.tables.models import Job
from games.tables.storage import sql
from games.tables.threads import borrowed_connection, is_outage
from games.tables.work import failures

logger = logging.getLogger(__name__)

_MOST_DOUBLINGS = 6
_MOST_SETTLED = 20

_COLUMNS = tuple(field.attname for field in Job._meta.concrete_fields)
_JOBS, _UNCHANGED = sql.name_of(Job), "WHERE id = %s AND version = %s"
_DUE = (
    f"SELECT {', '.join(_COLUMNS)} FROM {_JOBS} "
    "WHERE due_at <= %s AND kind = %s AND subject = %s AND table_id"
)
_POSTPONE = f"UPDATE {_JOBS} SET due_at = %s, attempts = %s {_UNCHANGED}"
_DELETE = f"DELETE FROM {_JOBS} {_UNCHANGED}"


@dataclass(frozen=True)
class JobKind:
    name: str
    # Returns when to look again, or None when done. It may be run twice after a crash.
    handle: Callable[[Job], datetime | None]
    # How long a run may take before it counts as lost. Doubles with each failure.
    lease: timedelta = timedelta(seconds=3)
    most_attempts: int | None = None

    def lease_after(self, failures: int) -> timedelta:
        return self.lease * (1 << min(failures, _MOST_DOUBLINGS))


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
    with _failure_noted(table_id, kind_name), borrowed_connection():
        if job := _claim(table_id, KINDS[kind_name], subject):
            _carry_out(job)


def run_each(table_ids: Sequence[str | None], kind_name: str, subject: str) -> None:
    """The jobs of many tables are claimed together, and their tables are read together."""
    if len(table_ids) == 1:
        run(table_ids[0], kind_name, subject)
        return
    with _failure_noted(None, kind_name), borrowed_connection():
        claimed = _claim_many(table_ids, KINDS[kind_name], subject)
        storage.read_ahead([str(job.table_id) for job in claimed])
        for job in claimed:
            with _failure_noted(job.table_id, kind_name), borrowed_connection(keep=True):
                _carry_out(job)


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


def in_trouble() -> QuerySet[Job]:
    """Those that are well overdue, or have had to be tried again."""
    late = Q(due_at__lt=timezone.now() - timedelta(seconds=10))
    return Job.objects.filter(late | Q(attempts__gt=1))


@contextmanager
def _failure_noted(table_id: str | None, kind_name: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if is_outage(error):
            message = "A %s job cannot use the database, and will run again: %s"
            logger.error(message, kind_name, error)
            return
        logger.exception("The %s job of table %s failed", kind_name, table_id)
        with suppress(DatabaseError), borrowed_connection():
            failures.record(table_id, kind_name, error)


def _claim(table_id: str | None, kind: JobKind, subject: str) -> Job | None:
    now, key = timezone.now(), [kind.name, subject, *([table_id] if table_id else [])]
    found = sql.run(f"{_DUE} {'= %s' if table_id else 'IS NULL'}", [now, *key])
    if not found:
        return None
    job = Job(**sql.decoded(Job, _COLUMNS, found)[0])
    claim = [now + kind.lease_after(job.attempts), job.attempts + 1, job.pk, job.version]
    won = sql.count_changed(f"{_POSTPONE} AND due_at = %s", [*claim, job.due_at])
    return job if won else None


@transaction.atomic
def _claim_many(table_ids: Sequence[str | None], kind: JobKind, subject: str) -> list[Job]:
    now = timezone.now()
    due = Job.objects.filter(table__in=table_ids, kind=kind.name, subject=subject, due_at__lte=now)
    # Waiting for one row while holding the others could deadlock. A sweep finds what is skipped.
    claimed = list(due.select_for_update(skip_locked=True))
    for attempts in {job.attempts for job in claimed}:
        alike = Job.objects.filter(pk__in=[job.pk for job in claimed if job.attempts == attempts])
        alike.update(due_at=now + kind.lease_after(attempts), attempts=attempts + 1)
    return claimed


def _carry_out(job: Job) -> None:
    # A change that sets the job anew gives it a new version, which these writes then leave alone.
    kind, unchanged = KINDS[job.kind], [job.pk, job.version]
    if kind.most_attempts is not None and job.attempts >= kind.most_attempts:
        logger.error("Gave up on the %s job of table %s", kind.name, job.table_id)
        sql.run(_DELETE, unchanged)
    elif again := kind.handle(job):
        # Never the time that it had, which a sweep would take for a ticket already sent.
        sql.run(_POSTPONE, [max(again, timezone.now()), 0, *unchanged])
    else:
        sql.run(_DELETE, unchanged)
