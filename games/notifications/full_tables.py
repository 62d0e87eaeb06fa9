"""Alerts the host of a game that is not live when their table is full and can be started."""

from datetime import timedelta

from django.urls import reverse

from games import catalog
from games.engine.text import phrase as _
from games.jobs.kinds import JobKind, Queue
from games.jobs.models import Job
from games.notifications import alerts
from games.notifications.models import Alert
from games.tables import storage
from games.tables.commands.idle_hosts import awaits_its_host
from games.tables.domain import clocks
from games.tables.domain.change import Change, NewJob
from games.tables.domain.state import TableState

# How long the alert waits. A host who is at the table will have started it by then.
_GRACE = timedelta(minutes=5)


def _is_ready(table: TableState) -> bool:
    return awaits_its_host(table) and not clocks.is_live(table)


def schedule_full_table_alert(change: Change) -> list[NewJob]:
    before, table = change.before, change.table
    if _is_ready(table) and (not _is_ready(before) or table.host.id != before.host.id):
        return [NewJob(FULL_TABLE_JOB.name, change.now + _GRACE)]
    return []


def _send_alert(job: Job) -> None:
    table = storage.load(job.scope)
    if _is_ready(table):
        title, link = catalog.listing_of(table.game).about.title, reverse("table", args=[table.id])
        told = _("Your table of %(game)s is full. Open it to start the game.", game=title)
        alerts.send(table.host.id, Alert.Kind.INVITATION, f"full:{table.id}", told, link)


def is_still_ready(alert: Alert) -> bool:
    return _is_ready(storage.load(alert.key.split(":")[1]))


FULL_TABLE_JOB = JobKind("full_table", Queue.ALERTS, _send_alert)
