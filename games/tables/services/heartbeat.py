"""The servers' heartbeat. After an outage, running deadlines are extended by its length."""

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

# The kind of job that works out slow deadlines again after a long outage.
DOWNTIME = "downtime"
INTERVAL = timedelta(seconds=1)

# The site counts as up for this long after a beat: until the next is due, and a little longer.
_BEAT_VALID_FOR = timedelta(seconds=1.25)
_MIN_OUTAGE = timedelta(seconds=2)
_TIME_TO_RECONNECT = timedelta(seconds=2)
_LONG_OUTAGE = timedelta(minutes=5)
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
        if now - last.at > _MIN_OUTAGE:
            _extend_deadlines(last.at, now)
        elif last.at - now > _MIN_OUTAGE:
            _adjust_to_clock_set_back(last.at, now)
        if abs(now - last.at) > _LONG_OUTAGE:
            queue.schedule(kinds_by_name()[DOWNTIME], "", now)
        Heartbeat.objects.filter(pk=1).update(at=timezone.now())


def _extend_deadlines(began: datetime, now: datetime) -> None:
    """Extends every running deadline by an outage. A job that runs early reschedules itself."""
    timed = Table.objects.filter(status=Status.PLAYING).exclude(deadlines={})
    _shift_time_origins(timed, now - began + _TIME_TO_RECONNECT)
    Outage.objects.create(began_at=began, ended_at=now)


def _adjust_to_clock_set_back(was: datetime, now: datetime) -> None:
    """Moves games and waiting jobs back with the machine's clock, or they would wait it out.

    A game whose last step is in the past even now is left alone. It may have begun since the
    clock changed, and at worst its player gains some time.
    """
    playing = Table.objects.filter(status=Status.PLAYING)
    ahead = [
        table_id
        for table_id, origin, last_step in playing.values_list("pk", "time_origin", "last_step_at")
        if origin and origin + timedelta(milliseconds=last_step) > now + _MIN_OUTAGE
    ]
    soon = Job.objects.filter(due_at__range=(now + _MIN_OUTAGE, was + _DUE_SOON))
    soon.update(due_at=F("due_at") - (was - now))
    for start in range(0, len(ahead), _BATCH):
        batch = ahead[start : start + _BATCH]
        _shift_time_origins(playing.filter(pk__in=batch), now - was + _TIME_TO_RECONNECT)
        # The new version stops a run that is under way from setting its job by the old clock.
        clocks = Job.objects.filter(scope__in=batch, kind__in=(TIMER, MODERATOR, BOTS, PLANS))
        clocks.update(due_at=now, version=F("version") + 1)


def _shift_time_origins(tables: QuerySet[Table], by: timedelta) -> None:
    tables.update(time_origin=F("time_origin") + by, version=F("version") + 1)


def site_was_up_at(moment: datetime) -> bool:
    """Whether there has been a beat since about this moment. No timer expires until there has."""
    return bool(sql.run(_BEAT_SINCE, [moment - _BEAT_VALID_FOR]))


def is_fresh() -> bool:
    """Whether any server has written a beat in the last few seconds."""
    return Heartbeat.objects.filter(at__gte=timezone.now() - _STALE).exists()
