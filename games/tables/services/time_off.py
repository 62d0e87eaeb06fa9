"""Changing one's sleeping hours and holidays, and the deadlines that follow them."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from django.db import transaction
from django.utils import timezone

from accounts.models import Holiday, Player, Preferences
from games.engine.refusals import Conflict, Invalid
from games.engine.text import phrase as _
from games.tables.commands import after_change
from games.tables.queries import player_tables
from games.tables.services.writer import change_each_table

HOLIDAY_DAYS = 30
LONGEST_SLEEP = timedelta(hours=12)
# Sleeping hours can be changed once a day, and corrected for an hour after that. Otherwise a player
# could stop their clock for ever, by moving their night forward again and again.
_TIME_TO_CORRECT, _BETWEEN_CHANGES = timedelta(hours=1), timedelta(days=1)


@contextmanager
def updating_deadlines(*player_ids: int) -> Iterator[None]:
    """A transaction in which to change these players' sleeping hours or holidays.

    Their deadlines are brought up to date when the block ends.
    """
    with transaction.atomic():
        players = Player.objects.filter(pk__in=player_ids).order_by("pk")
        list(players.select_for_update(no_key=True))
        theirs = (player_tables.ids_of_tables_with(each, unfinished=True) for each in player_ids)
        tables = sorted({table_id for ids in theirs for table_id in ids})
        change_each_table(tables, after_change.recompute_deadlines)
        yield
        change_each_table(tables, after_change.recompute_deadlines)


def set_hours(player_id: int, zone: str, bed: time | None, rise: time | None) -> None:
    """Sets a player's time zone and sleeping hours. Both times are None for no sleeping hours."""
    if (bed is None) != (rise is None):
        raise Invalid("bad_hours", _("Give both ends of your night, or neither."))
    if bed is not None and rise is not None:
        length = (datetime.combine(date.min, rise) - datetime.combine(date.min, bed)) % timedelta(1)
        if not timedelta() < length <= LONGEST_SLEEP:
            raise Invalid(
                "bad_hours", _("Sleeping hours last more than nothing, and at most 12 hours.")
            )
    with updating_deadlines(player_id):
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
    """How many days of holiday a player has booked, by year."""
    days = {day for holiday in Holiday.objects.filter(player=player_id) for day in holiday.days}
    return Counter(day.year for day in days)


def book_holiday(player_id: int, first_day: date, last_day: date) -> None:
    """Books whole days in the player's time zone, within their yearly allowance."""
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
    with updating_deadlines(player_id):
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
    """Ends or cancels a holiday. The days that have not begun go back to the allowance."""
    now = timezone.now()
    with updating_deadlines(holiday.player_id):
        if holiday.starts_at > now:
            holiday.delete()
        elif holiday.ends_at > now:
            today = now.astimezone(Preferences.of(holiday.player_id).zone).date()
            holiday.last_day = min(max(today, holiday.first_day), holiday.last_day)
            holiday.ends_at = now
            holiday.save()


def merge_guest(guest_id: int, member_id: int) -> int:
    """Gives an account a guest's holidays and, if it has no sleeping hours, theirs too.

    The account's limits hold, or each new guest would bring another night or another 30 days.
    Returns how many booked days the allowance had no room for.
    """
    theirs, own, now = Preferences.of(guest_id), Preferences.of(member_id), timezone.now()
    may_change = own.hours_set_at is None or now - own.hours_set_at >= _BETWEEN_CHANGES
    if theirs.hours_set_at and own.sleeps_from is None and may_change:
        for name in ("time_zone", "sleeps_from", "sleeps_until", "hours_set_at"):
            setattr(own, name, getattr(theirs, name))
        own.save()
    holidays, lost = Holiday.objects.filter(player=guest_id).order_by("starts_at"), 0
    for holiday in sorted(holidays, key=lambda each: each.ends_at <= now):
        is_over, days = holiday.ends_at <= now, len(holiday.days)
        kept = _move_holiday(holiday, member_id, theirs.zone)
        lost += 0 if is_over else days - kept
    return lost


def _move_holiday(holiday: Holiday, member_id: int, zone: ZoneInfo) -> int:
    """Moves as many of its days as the allowance has room for, and returns how many that is."""
    own = Holiday.objects.filter(player=member_id)
    taken, kept = {day for each in own for day in each.days}, []
    for day in holiday.days:
        if day not in taken and sum(each.year == day.year for each in taken) >= HOLIDAY_DAYS:
            break
        taken.add(day)
        kept.append(day)
    if not kept:
        holiday.delete()
        return 0
    midnight = datetime.combine(kept[-1] + timedelta(1), time(), zone).astimezone(UTC)
    holiday.player_id, holiday.last_day = member_id, kept[-1]
    holiday.ends_at = min(holiday.ends_at, midnight)
    # Overlapping holidays become one, so that ending it ends it.
    for other in own.filter(ends_at__gt=holiday.starts_at, starts_at__lt=holiday.ends_at):
        holiday.first_day = min(holiday.first_day, other.first_day)
        holiday.last_day = max(holiday.last_day, other.last_day)
        holiday.starts_at = min(holiday.starts_at, other.starts_at)
        holiday.ends_at = max(holiday.ends_at, other.ends_at)
        other.delete()
    holiday.save()
    return len(kept)
