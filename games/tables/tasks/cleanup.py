"""Jobs that go over many tables: deadlines after downtime, and the daily clean-up."""

from datetime import datetime, timedelta

from django.contrib.sessions.backends.db import SessionStore
from django.utils import timezone

from games import catalog
from games.jobs.kinds import JobKind, Queue
from games.jobs.models import Job
from games.jobs.queue import schedule
from games.tables.commands import after_change, closing
from games.tables.models import Outage, Status, Table
from games.tables.services import heartbeat
from games.tables.services.writer import change_each_table, change_table

_ABANDON_OPEN_AFTER = timedelta(days=30)
_BATCH = 100


def _after_downtime(job: Job) -> datetime | None:
    """Works out slow deadlines again after an outage, a batch of tables at a time.

    The heartbeat has extended each by the outage's length, perhaps into somebody's night.
    """
    running = Table.objects.filter(status=Status.PLAYING, game__in=catalog.LISTINGS)
    slow = running.exclude(budgets={}).filter(pk__gt=job.payload.get("after", "")).order_by("pk")
    batch = list(slow.values_list("pk", flat=True)[:_BATCH])
    change_each_table(batch, after_change.recompute_deadlines)
    if batch:
        schedule(DOWNTIME_JOB, job.subject, timezone.now(), {"after": batch[-1]})
    return None


def _clean_up(job: Job) -> datetime:
    """Abandons tables left open for a month, and deletes old outages and expired sessions."""
    now = timezone.now()
    unstarted = Table.objects.filter(status=Status.OPEN, game__in=catalog.LISTINGS)
    forgotten = unstarted.filter(created_at__lt=now - _ABANDON_OPEN_AFTER)
    for table_id in forgotten.values_list("pk", flat=True)[:_BATCH]:
        change_table(table_id, closing.cancel)
    Outage.objects.filter(ended_at__lt=now - timedelta(days=366)).delete()
    SessionStore.clear_expired()
    return now if forgotten.exists() else now + timedelta(days=1)


def schedule_cleanup() -> None:
    """Schedules the daily clean-up, to run first in an hour."""
    schedule(CLEANUP_JOB, "", timezone.now() + timedelta(hours=1))


DOWNTIME_JOB = JobKind(
    heartbeat.DOWNTIME, Queue.MAINTENANCE, _after_downtime, lease=timedelta(minutes=1)
)
CLEANUP_JOB = JobKind("tidy", Queue.MAINTENANCE, _clean_up, lease=timedelta(minutes=1))
