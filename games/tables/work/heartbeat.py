"""Measures downtime, and gives it back to the players before anything expires."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from games.tables.models import Heartbeat, Outage, Status, Table
from games.tables.storage import sql
from games.tables.work import jobs

DOWNTIME = "downtime"
INTERVAL = timedelta(seconds=1)

# A beat vouches for the site until the next one is due, and a little longer.
_VOUCHES_FOR = timedelta(seconds=1.25)
_OUTAGE = timedelta(seconds=2)
_TIME_TO_RECONNECT = timedelta(seconds=2)
_MATTERS_TO_SLOW_GAMES = timedelta(minutes=5)
_BEAT_SINCE = f'SELECT 1 FROM {sql.name_of(Heartbeat)} WHERE "at" >= %s'
_STALE = timedelta(seconds=5)


def beat() -> None:
    with transaction.atomic():
        beats = Heartbeat.objects.select_for_update()
        last, _new = beats.get_or_create(pk=1, defaults={"at": timezone.now()})
        now = timezone.now()
        if now - last.at > _OUTAGE:
            # Jobs keep their old times: one that runs early sets itself again.
            Table.objects.filter(status=Status.PLAYING).exclude(deadlines={}).update(
                time_origin=F("time_origin") + (now - last.at + _TIME_TO_RECONNECT),
                version=F("version") + 1,
            )
            Outage.objects.create(began_at=last.at, ended_at=now)
            if now - last.at > _MATTERS_TO_SLOW_GAMES:
                jobs.schedule(jobs.KINDS[DOWNTIME], "", now)
        Heartbeat.objects.filter(pk=1).update(at=timezone.now())


def site_was_up_at(moment: datetime) -> bool:
    return bool(sql.run(_BEAT_SINCE, [moment - _VOUCHES_FOR]))


def is_fresh() -> bool:
    return Heartbeat.objects.filter(at__gte=timezone.now() - _STALE).exists()
