"""A time to meet again, and changing between live and slow clocks."""

from dataclasses import replace
from datetime import datetime, timedelta

from games.common.person import Person
from games.engine.refusals import Forbidden, Invalid
from games.engine.steps import Notice
from games.engine.text import Phrase, PlayerName
from games.engine.text import phrase as _
from games.tables.commands import pausing
from games.tables.domain import clocks
from games.tables.domain.change import Change
from games.tables.domain.state import SeatState, TableState
from games.tables.models import Status
from games.tables.queries import history

# Whoever asked to play live may have gone to bed since.
_READY_FOR = timedelta(minutes=10)
_FURTHEST = timedelta(days=366)
_STALLED_AFTER = timedelta(days=7)


def _own_seat(table: TableState, person: Person) -> SeatState:
    seat = table.seat_of(person.id)
    if seat is None or seat.bot_plays:
        raise Forbidden("not_seated", _("That is for those who are playing."))
    table.require_status(Status.PLAYING, Status.PAUSED)
    return seat


def request_put_to(table: TableState, player_id: int | None) -> Phrase | None:
    """What someone has asked for that this player has yet to agree to."""
    own = table.seat_of(player_id)
    if own is None or own.bot_plays or table.ended or table.closed:
        return None
    for seat in table.people:
        name = PlayerName(seat.owner.id, table.id, seat.name)
        if seat.pause_vote and not own.pause_vote:
            if table.paused_at:
                return _("%(name)s is ready to go on", name=name)
            return _("%(name)s asks to pause", name=name)
        if seat.wants_clock == "slow" != own.wants_clock:
            return _("%(name)s asks for a day a turn", name=name)
    return None


def pause_until(change: Change, person: Person, until: datetime | None) -> None:
    """The time is only a proposal. Resuming is agreed as always, and the latest proposal stands."""
    if until and not change.now < until <= change.now + _FURTHEST:
        raise Invalid("bad_time", _("Choose a time in the future, and within a year."))
    pausing.ask_for(change, person, Status.PAUSED)
    if until:
        change.update(meet_at=until)


def ask_for_clock(change: Change, person: Person, clock: str | None) -> None:
    """Asking for none, or for the clock that runs already, withdraws one's request."""
    table = change.table
    seat = _own_seat(table, person)
    wish = "" if clock in (None, table.clock) else clock
    change.update_seat(seat, wants_clock=wish, wished_at=change.now)
    if wish == "slow" and _is_stalled(change):
        _switch(change, "slow", Notice(change.game_time, "clock_slow"))
    apply_clock_votes(change)


def _is_stalled(change: Change) -> bool:
    """Only a clock gets an untimed game past a host who has gone. Secret moves do not count."""
    table = change.table
    if table.clock != "untimed":
        return False
    idle = timedelta(milliseconds=change.game_time - history.last_public_moment(table))
    return idle >= _STALLED_AFTER


def apply_clock_votes(change: Change) -> None:
    """More time hurts nobody, so most suffice. Less would time out whoever is away."""
    for seat in change.table.seats:
        if (
            seat.wants_clock == "live"
            and seat.wished_at
            and change.now - seat.wished_at > _READY_FOR
        ):
            change.update_seat(seat, wants_clock="")
    table = change.table
    wishes = [seat.wants_clock for seat in table.people]
    if table.ended or table.closed or not any(wishes):
        return
    enough_for_slow = len(wishes) // 2 + 1 if clocks.is_live(table) else len(wishes)
    if wishes.count("slow") >= enough_for_slow:
        _switch(change, "slow", Notice(change.game_time, "clock_slow"))
    elif wishes.count("live") == len(wishes):
        _switch(change, "live", Notice(change.game_time, "clock_live"))


def _switch(change: Change, clock: str, notice: Notice) -> None:
    """Whoever is awaited starts again with the whole of the new time."""
    seats = tuple(replace(seat, wants_clock="") for seat in change.table.seats)
    change.update(clock=clock, seats=seats, deadlines={}, budgets={})
    change.update(restarts=change.table.restarts + 1)
    change.take(notice)
