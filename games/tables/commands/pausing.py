"""Pausing and resuming, by vote, and proposing a time to meet again."""

from dataclasses import replace
from datetime import datetime, timedelta

from games.common.person import Person
from games.engine.refusals import Forbidden, Invalid
from games.engine.steps import Announcement
from games.engine.text import phrase as _
from games.tables.commands import pausing
from games.tables.domain.change import Change
from games.tables.domain.state import TableState
from games.tables.models import Status

_MAX_MEETING_DELAY = timedelta(days=366)
_ANYONE_MAY_RESUME_AFTER = timedelta(days=7)


def vote_for(change: Change, person: Person, wanted: Status) -> None:
    """Votes to pause or resume. A vote for the present status withdraws the person's vote."""
    table = change.table
    seat = next((seat for seat in table.people if seat.holder.id == person.id), None)
    alone = _decides_alone(change, person)
    if seat is None and not alone:
        raise Forbidden("not_seated", _("Only the players can pause or resume this game."))
    table.require_status(Status.PLAYING, Status.PAUSED)
    asking = table.status != wanted
    if asking and alone:
        toggle_pause(change)
    elif seat and seat.pause_vote != asking:
        change.update_seat(seat, pause_vote=asking)
        if table.status == Status.PLAYING and not any(s.pause_vote for s in change.table.seats):
            change.update(meet_at=None)
        apply_pause_votes(change)


def apply_pause_votes(change: Change) -> None:
    """Pauses or resumes if a majority has voted to. A game with only bots left always resumes."""
    table = change.table
    people = table.people
    agreed = 2 * sum(seat.pause_vote for seat in people) > len(people)
    deserted = table.status == Status.PAUSED and not people
    if not (table.ended or table.closed) and (agreed or deserted):
        toggle_pause(change)


def _decides_alone(change: Change, person: Person) -> bool:
    """Whether this person can pause or resume without a vote."""
    table = change.table
    seat = table.seat_of(person.id)
    if seat and seat.resigned:
        return False
    if person.id == table.host.id and not (table.rated or table.competition_id):
        return True
    if seat is None or not table.started:
        return False
    long_paused = table.paused_at and change.now - table.paused_at >= _ANYONE_MAY_RESUME_AFTER
    return (
        bool(long_paused) or table.faulty or seat.number == table.rules.moderator(table.match.state)
    )


def toggle_pause(change: Change) -> None:
    """Pauses a running game or resumes a paused one, and clears the votes."""
    table: TableState = change.table
    change.update(seats=tuple(replace(seat, pause_vote=False) for seat in table.seats))
    if table.paused_at and table.time_origin:
        origin = table.time_origin + (change.now - table.paused_at)
        change.update(status=Status.PLAYING.value, paused_at=None, time_origin=origin)
        change.update(meet_at=None, faulty=False, restarts=table.restarts + 1)
        change.take(Announcement(change.game_time, "resumed"))
    else:
        change.update(status=Status.PAUSED.value, paused_at=change.now)
        change.take(Announcement(change.game_time, "paused"))


def pause_until(change: Change, person: Person, until: datetime | None) -> None:
    """Votes to pause and, given `until`, proposes a time to meet again.

    The time is only a proposal: resuming is agreed as always. The latest proposal stands.
    """
    if until and not change.now < until <= change.now + _MAX_MEETING_DELAY:
        raise Invalid("bad_time", _("Choose a time in the future, and within a year."))
    pausing.vote_for(change, person, Status.PAUSED)
    if until:
        change.update(meet_at=until)
