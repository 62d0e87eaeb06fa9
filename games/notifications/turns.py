"""Telling people of their turn in a game that is not live, and reminding them of it.

In a secret phase every living seat gets the same words at the same time, whatever it has to do.
"""

from datetime import datetime, timedelta

from django.urls import reverse
from django.utils import timezone

from accounts.preferences.waking_hours import Calendar, calendar_of
from games import catalog
from games.engine.faults import GameFault
from games.engine.text import Phrase
from games.engine.text import phrase as _
from games.jobs.kinds import JobKind, Queue
from games.jobs.models import Job
from games.notifications import alerts
from games.notifications.models import Alert
from games.tables import storage
from games.tables.commands import slow_clocks
from games.tables.domain import clocks
from games.tables.domain.change import Change, NewJob
from games.tables.domain.state import SeatState, TableState
from games.tables.models import Away, Status
from games.tables.services import visits
from games.tables.services.writer import pause_on_error

# Steps within one such span of game time share a job, so quick play costs next to nothing.
_SPAN_MS = 30_000
_RECHECK_AFTER = timedelta(minutes=1)


def schedule_turn_alerts(change: Change) -> list[NewJob]:
    """The job that works out whom to alert, if this change may have given someone a turn."""
    before, table = change.before, change.table
    if (
        not table.started
        or clocks.is_live(table)
        or sum(not s.owner.is_bot for s in table.seats) < 2
    ):
        return []
    same_span = before.last_step_at // _SPAN_MS == table.last_step_at // _SPAN_MS
    terms = ("status", "clock", "budgets", "plans_due_at")
    same_terms = all(getattr(before, name) == getattr(table, name) for name in terms)
    if same_span and same_terms and _same_people(before, table):
        return []
    wait = timedelta(milliseconds=_SPAN_MS - table.last_step_at % _SPAN_MS)
    return [NewJob(TURNS_JOB.name, change.now + wait)]


def _same_people(before: TableState, table: TableState) -> bool:
    """Whether each seat has the same holder. A new one may not have been told of its turn."""
    return before.seats is table.seats or (
        [seat.holder for seat in before.seats] == [seat.holder for seat in table.seats]
    )


def _turn_key(table: TableState, seat: SeatState) -> str | None:
    """A key that stays the same while this seat's turn lasts, or None if it has no turn."""
    if table.status != Status.PLAYING or clocks.is_live(table):
        return None
    secret = table.rules.is_secret_phase(table.match.state)
    if seat.number not in slow_clocks.timed_seats(table) or ("at" in seat.plan and not secret):
        return None
    timers = table.match.timers()
    if timers and timers[0].beats is not None:
        return None
    prompts = () if secret else table.match.prompts(seat.number)
    # One timer can span several chances to speak up, each of which is a turn.
    chances = [each for each in prompts if not timers or each.type in table.rules.optional_prompts]
    keys = "/".join([*(each.key for each in timers[:1]), *(each.key for each in chances[:1])])
    return f"{table.id}:{table.restarts}/{keys}"[:180]


def _alert_table(job: Job) -> datetime | None:
    """Sends the alerts that are due at a table, and returns when to run again."""
    table = storage.load(job.scope)
    people = [seat for seat in table.seats if not (seat.controller.is_bot or seat.resigned)]
    reachable = alerts.reachable_among([seat.holder.id for seat in people])
    try:
        due = [_alert_seat(table, seat) for seat in people if seat.holder.id in reachable]
    except GameFault as fault:
        pause_on_error(table.id, fault)
        return None
    return min(filter(None, due), default=None)


def _alert_seat(table: TableState, seat: SeatState) -> datetime | None:
    """Sends one seat the alerts that are due, and returns when more will be."""
    player_id, now = seat.holder.id, timezone.now()
    visit = visits.last_visit(table.id, player_id)
    seen = visit is not None and visit.cursor == table.cursor(seat.number)
    title, link = catalog.listing_of(table.game).about.title, reverse("table", args=[table.id])

    def send(kind: Alert.Kind, key: str, phrase: Phrase, *, silently: bool = False) -> None:
        alerts.send(player_id, kind, f"{kind}:{key}", phrase, link, silently=silently)

    if table.ended:
        over = _("Your game of %(game)s has ended.", game=title)
        send(Alert.Kind.GAME, f"{table.id}:end", over, silently=seen or visits.is_present(visit))
    elif seat.away == Away.ABSENT:
        told = _(
            "A bot is standing in for you at %(game)s. Open the table to take over.", game=title
        )
        key = f"stand-in:{table.id}:{seat.absences}"
        alerts.send(player_id, Alert.Kind.GAME, key, told, link, silently=visits.is_present(visit))
    if (turn := _turn_key(table, seat)) is None:
        return None
    calendar = calendar_of(player_id, now)
    remind_at = _reminder_time(table, calendar, now)
    if alerts.was_sent(player_id, f"{Alert.Kind.REMINDER}:{turn}"):
        return None
    if remind_at == now and not visits.is_present(visit):
        send(Alert.Kind.REMINDER, turn, _("Time is running out in %(game)s.", game=title))
        return None
    if not alerts.was_sent(player_id, f"{Alert.Kind.TURN}:{turn}"):
        if visits.is_present(visit) and not seen:
            return now + _RECHECK_AFTER
        secret = table.rules.is_secret_phase(table.match.state)
        words = _("It is your turn in %(game)s.", game=title)
        neutral = _("A secret phase has begun in %(game)s. Open the table.", game=title)
        send(Alert.Kind.TURN, turn, neutral if secret else words, silently=seen)
    return remind_at and max(remind_at, now + _RECHECK_AFTER)


def _reminder_time(table: TableState, calendar: Calendar, now: datetime) -> datetime | None:
    """When to warn that time is running out, by the player's waking hours. Never in the past."""
    timers, slow = table.match.timers(), clocks.slow_timers(table)
    if not timers or timers[0] not in slow:
        return None
    due_at = table.moment_of(table.deadlines[timers[0].key]) or now
    last_share = timedelta(seconds=slow[timers[0]] * slow_clocks.REMINDER_SHARE)
    to_spare = calendar.waking_time(now, due_at) - last_share
    return calendar.after(now, max(to_spare, timedelta()))


def is_still_their_turn(alert: Alert) -> bool:
    """Whether the turn is still waiting, and the player has not opened the table since."""
    _kind, table_id, _timer = alert.key.split(":", 2)
    table = storage.load(table_id)
    seat, visit = table.seat_of(alert.player_id), visits.last_visit(table_id, alert.player_id)
    waits = seat is not None and alert.key == f"{alert.kind}:{_turn_key(table, seat)}"
    return waits and not (visit and visit.at > alert.at)


def is_still_away(alert: Alert) -> bool:
    seat = storage.load(alert.key.split(":")[1]).seat_of(alert.player_id)
    return seat is not None and seat.away == Away.ABSENT


TURNS_JOB = JobKind("turns", Queue.ALERTS, _alert_table, lease=timedelta(seconds=10))
