"""What a kind of job is, and the queues that jobs run on."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from functools import cache

from django.conf import settings
from django.utils.module_loading import import_string

from games.jobs.models import Job

_MAX_DOUBLINGS = 6


class Queue(StrEnum):
    """Each queue has threads of its own, so that slow work on one never delays another."""

    TIMERS = "timers"
    MODERATOR = "moderator"
    BOTS = "bots"
    RESULTS = "results"
    # Deciding whom to alert. The sending is on the next two.
    ALERTS = "alerts"
    MAIL = "mail"
    PUSH = "push"
    MAINTENANCE = "maintenance"


@dataclass(frozen=True)
class JobKind:
    """One kind of background work. Its name is stored in each row, and names its Celery task."""

    name: str
    queue: Queue
    # Does the work. Returns when to run again, which resets the attempts, or None when done.
    # If it raises or outlasts its lease, it is run again.
    handle: Callable[[Job], datetime | None]
    # How long a run may take before it counts as lost. Doubles with each failure.
    lease: timedelta = timedelta(seconds=3)
    most_attempts: int | None = None
    # If given, jobs that fall due together run in batches, and this first reads all their scopes.
    prefetch: Callable[[list[str]], None] | None = None

    @property
    def task_name(self) -> str:
        return f"spyhub.{self.name}"

    def lease_after(self, failures: int) -> timedelta:
        """The lease of a run that follows this many failures."""
        return self.lease * (1 << min(failures, _MAX_DOUBLINGS))


@cache
def kinds_by_name() -> Mapping[str, JobKind]:
    """Every kind of job on this site, as the setting JOB_KINDS lists them."""
    return {kind.name: kind for kind in import_string(settings.JOB_KINDS)}
