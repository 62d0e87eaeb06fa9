"""Tells the admins when an error in a game's rules has paused a table."""

from django.urls import reverse

from accounts.models import Player
from games.engine.text import phrase as _
from games.jobs.kinds import JobKind, Queue
from games.jobs.models import Job
from games.notifications import inbox
from games.tables.domain.change import FAULT


def _tell_admins(job: Job) -> None:
    dashboard = reverse("admin:index")
    for admin in Player.objects.filter(account__is_superuser=True):
        if not admin.notices.filter(link=dashboard, read=False).exists():
            inbox.notify(admin.pk, _("A game has met a fault, and has been paused."), dashboard)


FAULT_JOB = JobKind(FAULT, Queue.ALERTS, _tell_admins)
