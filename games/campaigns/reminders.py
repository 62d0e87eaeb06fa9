"""The reminder before a game night."""

from datetime import UTC, datetime, timedelta

from django.db import transaction
from django.utils import timezone

from accounts.models import Preferences
from games.campaigns import permissions
from games.campaigns.models import Night, Reply
from games.engine.text import phrase as _
from games.jobs import queue
from games.jobs.kinds import JobKind, Queue
from games.jobs.models import Job
from games.notifications import alerts, inbox

_BEFOREHAND = timedelta(days=1)


def schedule(night: Night) -> None:
    if night.starts_at > timezone.now():
        queue.schedule(
            NIGHT_JOB,
            str(night.pk),
            max(night.starts_at.astimezone(UTC) - _BEFOREHAND, timezone.now()),
        )


def set_cancelled(night: Night, cancelled: bool) -> None:
    """Cancels or restores a night, and with it the reminders that are waiting to be delivered."""
    with transaction.atomic():
        Night.objects.filter(pk=night.pk).update(cancelled=cancelled)
        _set_expiry(night, timezone.now() if cancelled else night.starts_at)
        schedule(night)


def _set_expiry(night: Night, expires_at: datetime) -> None:
    players = night.campaign.members.values_list("player", flat=True)
    alerts.set_expiry(filter(None, players), f"night:{night.pk}", expires_at)


def _remind(job: Job) -> None:
    night = Night.objects.filter(pk=int(job.subject), cancelled=False).first()
    if night is None or night.campaign.closed_at or night.starts_at < timezone.now():
        return
    declined = night.replies.filter(answer=Reply.Answer.NO).values("member")
    members = permissions.active_members(night.campaign).exclude(pk__in=declined)
    for player_id in filter(None, members.values_list("player", flat=True)):
        time = Preferences.of(player_id).format_local(night.starts_at)
        told = _("%(name)s has a game night at %(time)s.", name=night.campaign.name, time=time)
        link = night.get_absolute_url()
        inbox.remind_of_meeting(player_id, f"night:{night.pk}", told, link, night.starts_at)
    # It may have been cancelled while these were being made.
    if Night.objects.filter(pk=night.pk, cancelled=True).exists():
        _set_expiry(night, timezone.now())


NIGHT_JOB = JobKind("night", Queue.ALERTS, _remind, lease=timedelta(seconds=30))
