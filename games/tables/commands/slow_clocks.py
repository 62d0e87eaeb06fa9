"""Deadlines of an hour or more, which count only each player's waking time.

Each slow timer keeps a budget: what every seat had left at one moment. Its deadline is the last
moment at which any of the seats that it times will run out.
"""

from datetime import datetime, timedelta
from typing import Any

from accounts.preferences.waking_hours import Calendar, calendars_of
from games.engine.values import Json, Timer
from games.tables.domain import clocks
from games.tables.domain.change import Change
from games.tables.domain.state import TableState
from games.tables.models import Outage, Status

# A reminder comes when this share of a seat's time is left.
REMINDER_SHARE = 0.25
_MILLISECOND = timedelta(milliseconds=1)


def timed_seats(table: TableState, timer: Timer | None = None) -> list[int]:
    """The seats that a timer runs for: those awaited or, if that is a secret, all who might be."""
    match = table.match
    living = [s.number for s in table.people if not table.rules.is_out(match.state, s.number)]
    overarching = timer is not None and timer != match.timers()[0]
    if overarching or table.rules.is_secret_phase(match.state):
        return living
    return [seat for seat in living if match.prompts(seat)]


def update_deadlines(change: Change, *, force: bool = False) -> None:
    """Works out the slow timers' budgets and deadlines.

    Unless `force` is given, it does so only after a public change, so that a secret move shifts no
    deadline.
    """
    table = change.table
    slow = clocks.slow_timers(table)
    timed = {timer.key: timed_seats(table, timer) for timer in slow}
    timed_before = {key: budget["timed"] for key, budget in table.budgets.items()}
    if timed == timed_before and not (timed and (force or table.status != change.before.status)):
        return
    calendars = _calendars(table, change.now)
    budgets, deadlines = {}, dict(table.deadlines)
    for timer, seconds in slow.items():
        stored = table.budgets.get(timer.key)
        left = _left_now(stored, calendars, change) if stored else [seconds] * table.seat_count
        if stored and timed[timer.key] != stored["timed"]:
            left = _with_grace_period(left, seconds, calendars, change, timer)
        budgets[timer.key] = {"at": change.now.isoformat(), "left": left, "timed": timed[timer.key]}
        ends = [
            calendars[s].after(change.now, timedelta(seconds=left[s])) for s in timed[timer.key]
        ]
        if ends:
            deadlines[timer.key] = change.game_time + (max(ends) - change.now) // _MILLISECOND
    change.update(budgets=budgets, deadlines=deadlines)


def _calendars(table: TableState, now: datetime) -> list[Calendar]:
    """Each seat's waking hours. The site's outages count as time off for everyone."""
    since = min([now, *(datetime.fromisoformat(each["at"]) for each in table.budgets.values())])
    outages: Any = Outage.objects.filter(ended_at__gt=since).values_list("began_at", "ended_at")
    by_player = calendars_of({seat.holder.id for seat in table.seats}, since, list(outages))
    return [by_player[seat.holder.id] for seat in table.seats]


def _left_now(budget: Json, calendars: list[Calendar], change: Change) -> list[float]:
    """The seconds that each seat has left of a budget. None are spent during a pause."""
    if change.before.status != Status.PLAYING:
        return list(budget["left"])
    since = datetime.fromisoformat(budget["at"])
    return [
        max(left - calendar.waking_time(since, change.now).total_seconds(), 0)
        for left, calendar in zip(budget["left"], calendars, strict=True)
    ]


def _with_grace_period(
    left: list[float], seconds: float, calendars: list[Calendar], change: Change, timer: Timer
) -> list[float]:
    """Tops up each seat's time, so that a deadline that comes forward still leaves time to act.

    The deadline shown is the latest of the awaited seats'. When that seat moves, the others keep a
    reminder's share of the time, though never more than they were shown.
    """
    shown = change.now + (change.table.deadlines[timer.key] - change.game_time) * _MILLISECOND
    promised = (calendar.waking_time(change.now, shown).total_seconds() for calendar in calendars)
    return [
        max(own, min(seconds * REMINDER_SHARE, until_shown))
        for own, until_shown in zip(left, promised, strict=True)
    ]
