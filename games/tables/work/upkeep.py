"""The jobs of slow play: plans, deadlines after downtime, idle hosts and forgotten tables."""

from datetime import datetime, timedelta

from django.contrib.sessions.backends.db import SessionStore
from django.utils import timezone

from games import catalog
from games.tables import aftermath
from games.tables.change import PLANS, Change
from games.tables.commands import closing, hosting, planning
from games.tables.models import Job, Outage, Status, Table
from games.tables.work import heartbeat
from games.tables.work.jobs import JobKind, schedule
from games.tables.writer import change_each_table, change_table

_FORGOTTEN_AFTER = timedelta(days=30)
_BATCH = 100


def _play_plans(job: Job) -> datetime | None:
    return change_table(str(job.table_id), planning.play_due).table.plans_due_at


def _after_downtime(job: Job) -> datetime | None:
    """The heartbeat has put every deadline back by the outage, perhaps into somebody's night."""
    running = Table.objects.filter(status=Status.PLAYING, game__in=catalog.LISTINGS)
    slow = running.exclude(budgets={}).filter(pk__gt=job.payload.get("after", "")).order_by("pk")
    batch = list(slow.values_list("pk", flat=True)[:_BATCH])
    change_each_table(batch, aftermath.work_out_again)
    if batch:
        schedule(DOWNTIME_JOB, job.subject, timezone.now(), {"after": batch[-1]})
    return None


def _drop_idle_host(job: Job) -> None:
    change_table(str(job.table_id), hosting.drop_idle_host)


def _abandon_if_open(change: Change) -> None:
    if change.table.status == Status.OPEN:
        closing.abandon(change)


def _tidy(job: Job) -> datetime:
    now = timezone.now()
    unstarted = Table.objects.filter(status=Status.OPEN, game__in=catalog.LISTINGS)
    forgotten = unstarted.filter(created_at__lt=now - _FORGOTTEN_AFTER)
    for table_id in forgotten.values_list("pk", flat=True)[:_BATCH]:
        change_table(table_id, _abandon_if_open)
    Outage.objects.filter(ended_at__lt=now - timedelta(days=366)).delete()
    SessionStore.clear_expired()
    return now if forgotten.exists() else now + timedelta(days=1)


def begin_tidying() -> None:
    schedule(TIDY_JOB, "", timezone.now() + timedelta(hours=1))


PLAN_JOB = JobKind(PLANS, _play_plans)
DOWNTIME_JOB = JobKind(heartbeat.DOWNTIME, _after_downtime, lease=timedelta(minutes=1))
IDLE_HOST_JOB = JobKind(hosting.IDLE_HOST, _drop_idle_host)
TIDY_JOB = JobKind("tidy", _tidy, lease=timedelta(minutes=1))
