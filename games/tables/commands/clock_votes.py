"""Votes to switch a running game between the live and the slow clock."""

from dataclasses import replace
from datetime import timedelta

from games.common.person import Person
from games.engine.refusals import Forbidden
from games.engine.steps import Announcement
from games.engine.text import phrase as _
from games.tables.domain import clocks
from games.tables.domain.change import Change
from games.tables.domain.state import SeatState, TableState
from games.tables.models import Status
from games.tables.queries import history

# A vote to play live lapses after this long, since the voter may have gone to bed.
_LIVE_VOTE_LIFETIME = timedelta(minutes=10)
_STALLED_AFTER = timedelta(days=7)


def _require_playing_seat(table: TableState, person: Person) -> SeatState:
    seat = table.seat_of(person.id)
    if seat is None or seat.bot_plays:
        raise Forbidden("not_seated", _("That is for those who are playing."))
    table.require_status(Status.PLAYING, Status.PAUSED)
    return seat


def vote_for_clock(change: Change, person: Person, clock: str | None) -> None:
    """Records a player's vote. None, or the clock that runs already, withdraws it."""
    table = change.table
    seat = _require_playing_seat(table, person)
    vote = "" if clock in (None, table.clock) else clock
    change.update_seat(seat, wants_clock=vote, wished_at=change.now)
    if vote == "slow" and _is_stalled(change):
        _switch_clock(change, "slow", Announcement(change.game_time, "clock_slow"))
    apply_clock_votes(change)


def _is_stalled(change: Change) -> bool:
    """Whether an untimed game has had no public move for a week.

    One vote then switches it to the slow clock, since only a clock gets it past a host who has
    gone.
    """
    table = change.table
    if table.clock != "untimed":
        return False
    idle = timedelta(milliseconds=change.game_time - history.last_public_moment(table))
    return idle >= _STALLED_AFTER


def apply_clock_votes(change: Change) -> None:
    """Switches the clock once enough players have asked.

    A majority may slow a live game, since more time hurts nobody. Any other switch takes everyone,
    since absent players would time out.
    """
    for seat in change.table.seats:
        if (
            seat.wants_clock == "live"
            and seat.wished_at
            and change.now - seat.wished_at > _LIVE_VOTE_LIFETIME
        ):
            change.update_seat(seat, wants_clock="")
    table = change.table
    votes = [seat.wants_clock for seat in table.people]
    if table.ended or table.closed or not any(votes):
        return
    enough_for_slow = len(votes) // 2 + 1 if clocks.is_live(table) else len(votes)
    if votes.count("slow") >= enough_for_slow:
        _switch_clock(change, "slow", Announcement(change.game_time, "clock_slow"))
    elif votes.count("live") == len(votes):
        _switch_clock(change, "live", Announcement(change.game_time, "clock_live"))


def _switch_clock(change: Change, clock: str, notice: Announcement) -> None:
    """Sets the clock and clears the votes. Running timers start again at their new full length."""
    seats = tuple(replace(seat, wants_clock="") for seat in change.table.seats)
    change.update(clock=clock, seats=seats, deadlines={}, budgets={})
    change.update(restarts=change.table.restarts + 1)
    change.take(notice)
