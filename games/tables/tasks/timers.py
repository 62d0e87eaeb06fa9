"""The jobs that end timers and Moderator steps, play queued moves, and remove idle hosts."""

from datetime import datetime, timedelta
from functools import partial

from games.engine.refusals import Unavailable
from games.jobs.kinds import JobKind, Queue
from games.jobs.models import Job
from games.tables import storage
from games.tables.commands import idle_hosts, queued_moves
from games.tables.domain.change import MODERATOR, PLANS, TIMER
from games.tables.services.writer import change_table, only_expire

# An overdue timer does not end while there is no heartbeat, so its job tries again this soon.
_RETRY_DELAY = timedelta(seconds=0.5)


def _expire_overdue(job: Job, *, cues: bool) -> datetime | None:
    """Ends the table's overdue timers. A run that is early, late or doubled does no harm."""
    try:
        change = change_table(job.scope, only_expire, optimistic=True)
    except Unavailable:  # the game has met a fault, and is paused
        return None
    due_at = change.table.next_deadline(cues=cues)
    if due_at and due_at <= change.now:
        return change.now + _RETRY_DELAY
    return due_at


def _play_queued_moves(job: Job) -> datetime | None:
    return change_table(job.scope, queued_moves.play_due).table.plans_due_at


def _drop_idle_host(job: Job) -> None:
    change_table(job.scope, idle_hosts.drop_idle_host)


TIMER_JOB = JobKind(
    TIMER, Queue.TIMERS, partial(_expire_overdue, cues=False), prefetch=storage.prefetch
)
MODERATOR_JOB = JobKind(MODERATOR, Queue.MODERATOR, partial(_expire_overdue, cues=True))
PLAN_JOB = JobKind(PLANS, Queue.TIMERS, _play_queued_moves)
IDLE_HOST_JOB = JobKind(idle_hosts.IDLE_HOST, Queue.TIMERS, _drop_idle_host)
