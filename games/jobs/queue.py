"""Adds jobs to the queue, and looks at those that are waiting."""

import asyncio
from datetime import datetime, timedelta

from django.db.models import F, Q, QuerySet
from django.utils import timezone

from games.common.db_threads import in_thread
from games.engine.values import Json
from games.jobs.kinds import JobKind
from games.jobs.models import Job

_OVERDUE_AFTER = timedelta(seconds=10)
_LONGEST_WAIT_SECONDS = 2
_POLL_SECONDS = 0.02
_MOST_AWAITED = 20


def schedule(kind: JobKind, subject: str, due_at: datetime, payload: Json | None = None) -> None:
    """Adds a job for the whole site, or replaces the one of this kind and subject.

    Call it in the transaction that gives the reason for it. A table's own jobs are added through
    `Change.follow_ups` instead.
    """
    fresh = {"due_at": due_at, "payload": payload or {}, "attempts": 0}
    Job.objects.update_or_create(
        scope="",
        kind=kind.name,
        subject=subject,
        defaults=fresh | {"version": F("version") + 1},
        create_defaults=fresh | {"version": 0},
    )


async def wait_for(kind: JobKind) -> None:
    """Waits a moment for the jobs of this kind that have just fallen due. It runs none of them.

    So a client that asks for ratings straight after its last move sees that game counted.
    """
    now = timezone.now()
    fresh = Job.objects.filter(kind=kind.name, due_at__range=(now - kind.lease, now + kind.lease))
    waiting = fresh.filter(attempts__lte=1).order_by("-pk")[:_MOST_AWAITED]
    for _poll in range(round(_LONGEST_WAIT_SECONDS / _POLL_SECONDS)):
        ids: list[int] = await in_thread(list, waiting.values_list("pk", flat=True))
        if not ids:
            return
        waiting = Job.objects.filter(pk__in=ids)
        await asyncio.sleep(_POLL_SECONDS)


def overdue_or_retried() -> QuerySet[Job]:
    """The jobs that are well overdue, or have had to be tried again."""
    late = Q(due_at__lt=timezone.now() - _OVERDUE_AFTER)
    return Job.objects.filter(late | Q(attempts__gt=1))
