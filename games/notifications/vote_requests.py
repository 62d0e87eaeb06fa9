"""Alerts absent players when someone asks to pause, to resume or to slow the clock."""

from django.urls import reverse
from django.utils import timezone

from games import catalog
from games.engine.text import phrase as _
from games.jobs.kinds import JobKind, Queue
from games.jobs.models import Job
from games.notifications import alerts
from games.notifications.models import Alert
from games.tables import storage
from games.tables.domain import clocks
from games.tables.domain.change import Change, NewJob
from games.tables.domain.state import TableState
from games.tables.queries.votes import pending_vote
from games.tables.services import visits


def _requests_at(table: TableState) -> int:
    return sum(seat.pause_vote + (seat.wants_clock == "slow") for seat in table.seats)


def schedule_request_alerts(change: Change) -> list[NewJob]:
    """The job to run after a new request. A running live table needs none: all can see it."""
    table = change.table
    if table.seats is change.before.seats or (clocks.is_live(table) and not table.paused_at):
        return []
    if _requests_at(table) <= _requests_at(change.before):
        return []
    return [NewJob(REQUEST_JOB.name, change.now + visits.GONE_AFTER)]


def _send_alerts(job: Job) -> None:
    table = storage.load(job.scope)
    title, link = catalog.listing_of(table.game).about.title, reverse("table", args=[table.id])
    # By the day, so that asking over and over cannot be used to pester the table.
    key = f"request:{table.id}:{table.status}:{timezone.now():%Y%m%d}"
    for player_id in (seat.holder.id for seat in table.people):
        request = pending_vote(table, player_id)
        if request and not visits.is_present(visits.last_visit(table.id, player_id)):
            told = _("%(game)s: %(request)s.", game=title, request=request)
            alerts.send(player_id, Alert.Kind.MEETING, key, told, link)


def is_still_open(alert: Alert) -> bool:
    return pending_vote(storage.load(alert.key.split(":")[1]), alert.player_id) is not None


REQUEST_JOB = JobKind("request", Queue.ALERTS, _send_alerts)
