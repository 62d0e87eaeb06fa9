"""Votes to switch a running game between the live and the slow clock."""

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

# A vote to play live lapses after this long, since the voter may have gone to bed.
_LIVE_VOTE_LIFETIME = timedelta(minutes=10)
_MAX_MEETING_DELAY = timedelta(days=366)
_STALLED_AFTER = timedelta(days=7)


def _require_playing_seat(table: TableState, person: Person) -> SeatState:
    seat = table.seat_of(person.id)
    if seat is None or seat.bot_plays:
        raise Forbidden("not_seated", _("That is for those who are playing."))
    table.require_status(Status.PLAYING, Status.PAUSED)
    return seat


def request_put_to(table: TableState, player_id: int | None) -> Phrase | None:
    """Describes a vote to pause, resume or slow down that this player has not joined yet."""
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
    """Votes to pause and, given `until`, proposes a time to meet again.

    The time is only a proposal: resuming is agreed as always. The latest proposal stands.
    """
    if until and not change.now < until <= change.now + _MAX_MEETING_DELAY:
        raise Invalid("bad_time", _("Choose a time in the future, and within a year."))
    pausing.ask_for(change, person, Status.PAUSED)
    if until:
        change.update(meet_at=until)


def ask_for_clock(change: Change, person: Person, clock: str | None) -> None:
    """Records a player's vote. None, or the clock that runs already, withdraws it."""
    table = change.table
    seat = _require_playing_seat(table, person)
    vote = "" if clock in (None, table.clock) else clock
    change.update_seat(seat, wants_clock=vote, wished_at=change.now)
    if vote == "slow" and _is_stalled(change):
        _switch_clock(change, "slow", Notice(change.game_time, "clock_slow"))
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
        _switch_clock(change, "slow", Notice(change.game_time, "clock_slow"))
    elif votes.count("live") == len(votes):
        _switch_clock(change, "live", Notice(change.game_time, "clock_live"))


def _switch_clock(change: Change, clock: str, notice: Notice) -> None:
    """Sets the clock and clears the votes. Running timers start again at their new full length."""
    seats = tuple(replace(seat, wants_clock="") for seat in change.table.seats)
    change.update(clock=clock, seats=seats, deadlines={}, budgets={})
    change.update(restarts=change.table.restarts + 1)
    change.take(notice)
