"""Runs a job that has fallen due. Any number of callers may try, and one succeeds."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from django.db import DatabaseError, transaction
from django.utils import timezone

from games.common import sql
from games.common.db_threads import borrowed_connection, is_outage
from games.jobs import failures
from games.jobs.kinds import JobKind, kinds_by_name
from games.jobs.models import Job

logger = logging.getLogger(__name__)

_COLUMNS = tuple(field.attname for field in Job._meta.concrete_fields)
_JOBS, _UNCHANGED = sql.name_of(Job), "WHERE id = %s AND version = %s"
_DUE = (
    f"SELECT {', '.join(_COLUMNS)} FROM {_JOBS} "
    "WHERE due_at <= %s AND kind = %s AND subject = %s AND scope = %s"
)
_POSTPONE = f"UPDATE {_JOBS} SET due_at = %s, attempts = %s {_UNCHANGED}"
_DELETE = f"DELETE FROM {_JOBS} {_UNCHANGED}"


def run(scope: str, kind_name: str, subject: str) -> None:
    """Claims one job and runs it, if it is due and nobody else has claimed it."""
    with _recording_failures(scope, kind_name), borrowed_connection():
        kind = kinds_by_name()[kind_name]
        if job := _claim(scope, kind, subject):
            _execute(job, kind)


def run_each(scopes: Sequence[str], kind_name: str, subject: str) -> None:
    """Runs the jobs of one kind for many scopes, claiming and prefetching them together."""
    if len(scopes) == 1:
        run(scopes[0], kind_name, subject)
        return
    with _recording_failures("", kind_name), borrowed_connection():
        kind = kinds_by_name()[kind_name]
        claimed = _claim_many(scopes, kind, subject)
        if kind.prefetch:
            kind.prefetch([job.scope for job in claimed])
        for job in claimed:
            with _recording_failures(job.scope, kind_name), borrowed_connection(keep=True):
                _execute(job, kind)


@contextmanager
def _recording_failures(scope: str, kind_name: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if is_outage(error):
            message = "A %s job cannot use the database, and will run again: %s"
            logger.error(message, kind_name, error)
            return
        logger.exception("The %s job of “%s” failed", kind_name, scope)
        with suppress(DatabaseError), borrowed_connection():
            failures.record(scope, kind_name, error)


def _claim(scope: str, kind: JobKind, subject: str) -> Job | None:
    now = timezone.now()
    found = sql.run(_DUE, [now, kind.name, subject, scope])
    if not found:
        return None
    job = Job(**sql.decoded(Job, _COLUMNS, found)[0])
    claim = [now + kind.lease_after(job.attempts), job.attempts + 1, job.pk, job.version]
    won = sql.count_changed(f"{_POSTPONE} AND due_at = %s", [*claim, job.due_at])
    return job if won else None


@transaction.atomic
def _claim_many(scopes: Sequence[str], kind: JobKind, subject: str) -> list[Job]:
    now = timezone.now()
    due = Job.objects.filter(scope__in=scopes, kind=kind.name, subject=subject, due_at__lte=now)
    # Waiting for one row while holding the others could deadlock. A sweep finds what is skipped.
    claimed = list(due.select_for_update(skip_locked=True))
    for attempts in {job.attempts for job in claimed}:
        alike = Job.objects.filter(pk__in=[job.pk for job in claimed if job.attempts == attempts])
        alike.update(due_at=now + kind.lease_after(attempts), attempts=attempts + 1)
    return claimed


def _execute(job: Job, kind: JobKind) -> None:
    # A change that sets the job anew gives it a new version, which these writes then leave alone.
    unchanged = [job.pk, job.version]
    if kind.most_attempts is not None and job.attempts >= kind.most_attempts:
        logger.error("Gave up on the %s job of “%s”", kind.name, job.scope)
        sql.run(_DELETE, unchanged)
    elif again := kind.handle(job):
        # Never the time that it had, which a sweep would take for a ticket already sent.
        sql.run(_POSTPONE, [max(again, timezone.now()), 0, *unchanged])
    else:
        sql.run(_DELETE, unchanged)
