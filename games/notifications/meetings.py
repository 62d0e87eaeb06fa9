"""Reminds players an hour before their adjourned table meets again."""

from datetime import timedelta

from django.urls import reverse

from accounts.models import Preferences
from games import catalog
from games.engine.text import phrase as _
from games.jobs.kinds import JobKind, Queue
from games.jobs.models import Job
from games.notifications import inbox
from games.notifications.models import Alert
from games.tables import storage
from games.tables.domain.change import Change, NewJob
from games.tables.models import Status
from games.tables.services import visits

_LEAD_TIME = timedelta(hours=1)


def schedule_meeting_reminder(change: Change) -> list[NewJob]:
    """Sets, moves or cancels the reminder's job when the meeting's time has changed."""
    meet_at = change.table.meet_at
    if meet_at == change.before.meet_at and not (
        meet_at and change.table.status != change.before.status
    ):
        return []
    return [NewJob(MEETING_JOB.name, meet_at and max(meet_at - _LEAD_TIME, change.now))]


def _remind(job: Job) -> None:
    table = storage.load(job.scope)
    if table.meet_at is None or table.status != Status.PAUSED or table.closed:
        return
    title, link = catalog.listing_of(table.game).about.title, reverse("table", args=[table.id])
    for player_id in (seat.holder.id for seat in table.people):
        if not visits.is_present(visits.last_visit(table.id, player_id)):
            time = Preferences.of(player_id).format_local(table.meet_at)
            told = _("Your table of %(game)s meets again at %(time)s.", game=title, time=time)
            # By the day, so that nudging the time cannot be used to pester the table.
            key = f"meeting:{table.id}:{table.meet_at:%Y%m%d}"
            inbox.remind_of_meeting(player_id, key, told, link, table.meet_at)


def is_still_planned(alert: Alert) -> bool:
    return storage.load(alert.key.split(":")[1]).meet_at == alert.expires_at


MEETING_JOB = JobKind("meeting", Queue.ALERTS, _remind)
