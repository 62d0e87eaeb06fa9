"""The job that makes a table notice its deadline when nobody else touches it."""

from datetime import datetime, timedelta

from games.engine.refusals import Unavailable
from games.tables.change import TIMER
from games.tables.models import Job
from games.tables.work.jobs import JobKind
from games.tables.writer import change_table, only_expire

_WHILE_THE_SITE_IS_DOWN = timedelta(seconds=0.5)


def _expire_overdue(job: Job) -> datetime | None:
    """The write path expires what is overdue by itself, so a stale or doubled run does nothing."""
    try:
        change = change_table(str(job.table_id), only_expire, repeatable=True)
    except Unavailable:  # it has been set aside
        return None
    due_at = change.table.timer_due_at
    if due_at and due_at <= change.now:
        return change.now + _WHILE_THE_SITE_IS_DOWN
    return due_at


TIMER_JOB = JobKind(TIMER, _expire_overdue)
