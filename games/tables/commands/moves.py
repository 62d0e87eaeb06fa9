"""Moves, and the other things that people do to a running game."""

from games.common.person import Person
from games.engine.refusals import Conflict, Forbidden
from games.engine.steps import Move, Resignation
from games.engine.text import phrase as _
from games.tables import storage
from games.tables.commands import pausing, seating, substitutes, timeouts
from games.tables.domain import clocks
from games.tables.domain.change import Change, optimistic
from games.tables.domain.inputs import Action
from games.tables.domain.state import SeatState, TableState
from games.tables.models import UNFINISHED, Away, Status
from games.tables.queries import bots


@optimistic
def move(change: Change, person: Person, action: Action) -> None:
    """Plays a person's answer to a prompt. An action id that is sent again changes nothing."""
    table = change.table
    seat = table.require_seat(person)
    # Without the lock, a repeated id is caught by the database's unique index.
    if change.locked and storage.was_applied(table.id, seat.number, action.id):
        return
    table.require_status(Status.PLAYING)
    if seat.away == Away.ABSENT and not seat.resigned:
        substitutes.return_seat(change, seat)
    elif seat.bot_plays:
        raise Conflict("resigned" if seat.resigned else "away", _("A bot plays your seat now."))
    # A move resets the count of timeouts. A secret one does not, since the moment at which a bot
    # stood in would then show whether it was made.
    if seat.misses and not table.rules.is_secret_phase(table.match.state):
        change.update_seat(seat, misses=0)
    change.take(Move(change.game_time, seat.number, action.prompt, tuple(action.choice)), action.id)


def resign(change: Change, person: Person) -> None:
    """Resigns the person's seat or, before the start, frees it."""
    table = change.table
    if table.status == Status.OPEN:
        seating.leave_before_start(change, person)
        return
    seat = table.require_seat(person)
    if seat.resigned:
        return
    table.require_status(Status.PLAYING, Status.PAUSED)
    resign_seat(change, seat)


def resign_seat(change: Change, seat: SeatState) -> None:
    """Records a seat's resignation, and gives it to a bot for the rest of the game."""
    person = seat.holder
    change.update_seat(seat, resigned=True, pause_vote=False, controller=bots.stand_in_player())
    seating.transfer_host(change, person)
    change.take(Resignation(change.game_time, seat.number))
    pausing.apply_pause_votes(change)


def advance(change: Change, person: Person) -> None:
    """Lets the host of an untimed table end the current phase as its timer would."""
    table = change.table
    table.require_host(person)
    table.require_status(Status.PLAYING)
    timers = table.match.timers()
    if table.clock != "untimed" or not timers:
        raise Conflict("timed", _("Only an untimed table can be moved on by its host."))
    timeouts.expire(change, timers[0].key, by_host=True)


def set_bot_speed(change: Change, person: Person, speed: str) -> None:
    """Sets how long the bots wait, in a game where the host is the only person."""
    table = change.table
    table.require_host(person)
    table.require_status(*UNFINISHED)
    _require_alone(table, person)
    if speed == clocks.HELD and not (table.started and table.clock == "untimed"):
        raise Conflict("timed", _("The bots can be held only in an untimed game that has begun."))
    change.update(bot_speed=speed)
    change.reschedule()


def skip_to_end(change: Change, person: Person) -> None:
    """Has the bots finish at once, for the only person at the table once they are out."""
    table = change.table
    seat = table.require_seat(person)
    table.require_status(Status.PLAYING)
    _require_alone(table, person)
    if not table.rules.is_out(table.match.state, seat.number):
        raise Conflict("still_in", _("You can skip to the end once you are out of the game."))
    change.update(bot_speed=clocks.SKIPPING)
    change.reschedule()


def _require_alone(table: TableState, person: Person) -> None:
    if any(seat.controller.id != person.id and not seat.controller.is_bot for seat in table.seats):
        raise Forbidden("not_alone", _("That can be done only in a game against bots."))
