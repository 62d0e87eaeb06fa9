"""Measures downtime, and gives it back to the players before anything expires."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from games.common import sql
from games.jobs import queue
from games.jobs.kinds import kinds_by_name
from games.jobs.models import Job
from games.tables.domain.change import BOTS, MODERATOR, PLANS, TIMER
from games.tables.models import Heartbeat, Outage, Status, Table

DOWNTIME = "downtime"
INTERVAL = timedelta(seconds=1)

# A beat vouches for the site until the next one is due, and a little longer.
_VOUCHES_FOR = timedelta(seconds=1.25)
_OUTAGE = timedelta(seconds=2)
_TIME_TO_RECONNECT = timedelta(seconds=2)
_MATTERS_TO_SLOW_GAMES = timedelta(minutes=5)
_BEAT_SINCE = f'SELECT 1 FROM {sql.name_of(Heartbeat)} WHERE "at" >= %s'
# A job due later than this is taken to be set for a time of day, and not for a delay.
_DUE_SOON = timedelta(minutes=5)
_BATCH = 500
_STALE = timedelta(seconds=5)


def beat() -> None:
    """Records that the site is up, and makes up for any gap since the last beat."""
    with transaction.atomic():
        beats = Heartbeat.objects.select_for_update()
        last, _new = beats.get_or_create(pk=1, defaults={"at": timezone.now()})
        now = timezone.now()
        if now - last.at > _OUTAGE:
            _give_back_outage(last.at, now)
        elif last.at - now > _OUTAGE:
            _follow_clock_back(last.at, now)
        if abs(now - last.at) > _MATTERS_TO_SLOW_GAMES:
            queue.schedule(kinds_by_name()[DOWNTIME], "", now)
        Heartbeat.objects.filter(pk=1).update(at=timezone.now())


def _give_back_outage(began: datetime, now: datetime) -> None:
    """Extends every running deadline. A job that then runs early sets itself again."""
    timed = Table.objects.filter(status=Status.PLAYING).exclude(deadlines={})
    _move_origins(timed, now - began + _TIME_TO_RECONNECT)
    Outage.objects.create(began_at=began, ended_at=now)


def _follow_clock_back(was: datetime, now: datetime) -> None:
    """Moves games and waiting jobs back with the machine's clock, or they would wait it out.

    A game whose last step is in the past even now is left alone. It may have begun since the
    clock changed, and at worst its player gains some time.
    """
    playing = Table.objects.filter(status=Status.PLAYING)
    ahead = [
        table_id
        for table_id, origin, last_step in playing.values_list("pk", "time_origin", "last_step_at")
        if origin and origin + timedelta(milliseconds=last_step) > now + _OUTAGE
    ]
    soon = Job.objects.filter(due_at__range=(now + _OUTAGE, was + _DUE_SOON))
    soon.update(due_at=F("due_at") - (was - now))
    for start in range(0, len(ahead), _BATCH):
        batch = ahead[start : start + _BATCH]
        _move_origins(playing.filter(pk__in=batch), now - was + _TIME_TO_RECONNECT)
        # The new version stops a run that is under way from setting its job by the old clock.
        clocks = Job.objects.filter(scope__in=batch, kind__in=(TIMER, MODERATOR, BOTS, PLANS))
        clocks.update(due_at=now, version=F("version") + 1)


def _move_origins(tables: QuerySet[Table], by: timedelta) -> None:
    tables.update(time_origin=F("time_origin") + by, version=F("version") + 1)


def site_was_up_at(moment: datetime) -> bool:
    return bool(sql.run(_BEAT_SINCE, [moment - _VOUCHES_FOR]))


def is_fresh() -> bool:
    return Heartbeat.objects.filter(at__gte=timezone.now() - _STALE).exists()
