"""The admin's first page: activity, overdue timers and failed tasks."""

from datetime import timedelta
from typing import Any

from django.db.models import Count, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Player
from games.jobs import queue
from games.jobs.models import Failure
from games.moderation.models import Report
from games.tables.models import UNFINISHED, Result, Status, Table

_DAYS = (1, 7, 30)
_MOST_LISTED = 20


def _lately(rows: QuerySet[Any], moment: str) -> list[int]:
    since = {str(days): Q(**{f"{moment}__gt": timezone.now() - timedelta(days)}) for days in _DAYS}
    counts = {days: Count("pk", filter=recent) for days, recent in since.items()}
    return list(rows.filter(since[str(_DAYS[-1])]).aggregate(**counts).values())


def dashboard() -> dict[str, Any]:
    """The page's figures. It counts no moves or messages, which could show a secret one."""
    unfinished = Table.objects.filter(status__in=UNFINISHED)
    now = dict(unfinished.values_list("status").annotate(Count("pk")))
    return {
        "tables_now": [(Status(status).label, count) for status, count in sorted(now.items())],
        "activity": [
            (_("New members"), _lately(Player.objects.filter(kind="member"), "created_at")),
            (_("New guests"), _lately(Player.objects.filter(kind="guest"), "created_at")),
            (_("Tables opened"), _lately(Table.objects.all(), "created_at")),
            (_("Games finished"), _lately(Result.objects.exclude(table=None), "ended_at")),
            (_("Reports"), _lately(Report.objects.filter(case__isnull=False), "at")),
        ],
        "overdue": queue.overdue_or_retried().order_by("due_at")[:_MOST_LISTED],
        "failures": Failure.objects.order_by("-at")[:_MOST_LISTED],
    }
