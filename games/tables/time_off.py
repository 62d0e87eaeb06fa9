"""Changing one's sleeping hours and holidays, and the deadlines that follow them."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime, time, timedelta

from django.db import transaction
from django.utils import timezone

from accounts.models import Holiday, Player, Preferences
from games.engine.refusals import Conflict, Invalid
from games.engine.text import phrase as _
from games.tables import aftermath, lists
from games.tables.writer import change_table

HOLIDAY_DAYS = 30
LONGEST_SLEEP = timedelta(hours=12)
# Moving one's night forward again and again would stop one's clock for ever.
_TIME_TO_CORRECT, _BETWEEN_CHANGES = timedelta(hours=1), timedelta(days=1)


@contextmanager
def _deadlines_following(player_id: int) -> Iterator[None]:
    with transaction.atomic():
        Player.objects.select_for_update(no_key=True).get(pk=player_id)
        tables = lists.ids_of_tables_with(player_id, unfinished=True)
        for table_id in tables:
            change_table(table_id, aftermath.work_out_again)
        yield
        for table_id in tables:
            change_table(table_id, aftermath.work_out_again)


def set_hours(player_id: int, zone: str, bed: time | None, rise: time | None) -> None:
    if (bed is None) != (rise is None):
        raise Invalid("bad_hours", _("Give both ends of your night, or neither."))
    if bed is not None and rise is not None:
        length = (datetime.combine(date.min, rise) - datetime.combine(date.min, bed)) % timedelta(1)
        if not timedelta() < length <= LONGEST_SLEEP:
            raise Invalid(
                "bad_hours", _("Sleeping hours last more than nothing, and at most 12 hours.")
            )
    with _deadlines_following(player_id):
        own, now = Preferences.of(player_id), timezone.now()
        if (own.time_zone, own.sleeps_from, own.sleeps_until) == (zone, bed, rise):
            return
        since = now - own.hours_set_at if own.hours_set_at else _BETWEEN_CHANGES
        if _TIME_TO_CORRECT < since < _BETWEEN_CHANGES:
            raise Conflict("too_often", _("You can change your hours once a day. Try tomorrow."))
        own.hours_set_at = now if since >= _BETWEEN_CHANGES else own.hours_set_at
        own.time_zone, own.sleeps_from, own.sleeps_until = zone, bed, rise
        own.save()


def days_taken(player_id: int) -> Counter[int]:
    """By year."""
    days = {day for holiday in Holiday.objects.filter(player=player_id) for day in holiday.days}
    return Counter(day.year for day in days)


def book_holiday(player_id: int, first_day: date, last_day: date) -> None:
    zone, now = Preferences.of(player_id).zone, timezone.now()
    today = now.astimezone(zone).date()
    if last_day < first_day:
        raise Invalid("bad_days", _("The holiday's last day comes before its first."))
    if not today <= first_day <= last_day <= today + timedelta(366):
        raise Invalid("bad_days", _("A holiday starts today or later, and ends within a year."))
    midnights = (
        datetime.combine(day, time(), zone) for day in (first_day, last_day + timedelta(1))
    )
    starts_at, ends_at = (moment.astimezone(UTC) for moment in midnights)
    with _deadlines_following(player_id):
        own = Holiday.objects.filter(player=player_id)
        if own.filter(ends_at__gt=max(starts_at, now), starts_at__lt=ends_at).exists():
            raise Conflict("booked", _("You already have a holiday on some of those days."))
        days = {"first_day": first_day, "last_day": last_day}
        own.create(player_id=player_id, starts_at=max(starts_at, now), ends_at=ends_at, **days)
        year, taken = days_taken(player_id).most_common(1)[0]
        if taken > HOLIDAY_DAYS:
            detail = _(
                "That would make %(taken)s days in %(year)s, and the allowance is %(most)s.",
                taken=taken,
                year=year,
                most=HOLIDAY_DAYS,
            )
            raise Conflict("no_days_left", detail)


def end_holiday(holiday: Holiday) -> None:
    """The days that have not begun go back to the allowance."""
    now = timezone.now()
    with _deadlines_following(holiday.player_id):
        if holiday.starts_at > now:
            holiday.delete()
        elif holiday.ends_at > now:
            today = now.astimezone(Preferences.of(holiday.player_id).zone).date()
            holiday.last_day = min(max(today, holiday.first_day), holiday.last_day)
            holiday.ends_at = now
            holiday.save()
