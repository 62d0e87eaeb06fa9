"""Stand-ins: a bot plays a person's seat for a while, and everyone is told."""

from games.common.person import Person
from games.engine.refusals import Conflict
from games.engine.steps import Announcement
from games.engine.text import phrase as _
from games.tables.commands import pausing, seating
from games.tables.domain.change import Change
from games.tables.domain.state import SeatState
from games.tables.models import Away, Status
from games.tables.queries import bots


def stand_in(change: Change, seat: SeatState, why: Away) -> None:
    """Has a bot play this seat, and withdraws its player's votes."""
    no_votes = {"pause_vote": False, "wants_clock": ""}
    change.update_seat(seat, away=why.value, misses=0, absences=seat.absences + 1, **no_votes)
    notice = Announcement(
        change.game_time, "ejected" if why == Away.EJECTED else "stood_in", seat.number
    )
    change.take(notice)
    pausing.apply_pause_votes(change)


def return_seat(change: Change, seat: SeatState) -> None:
    """Returns a seat from its stand-in to its player."""
    change.update_seat(seat, away="")
    change.take(Announcement(change.game_time, "returned", seat.number))


def lend(change: Change, person: Person) -> None:
    """Has a bot play the person's seat, at their own request, until they join again."""
    table = change.table
    seat = table.require_seat(person)
    table.require_status(Status.PLAYING, Status.PAUSED)
    if [each.number for each in table.people] == [seat.number]:
        raise Conflict("last_person", _("You are the last person playing. Pause the game instead."))
    if not seat.bot_plays:
        stand_in(change, seat, Away.LENT)


def join_or_return(change: Change, person: Person, entropy: str = "") -> None:
    """Returns the person's seat from a stand-in if they may have it back, or else seats them."""
    seat = change.table.seat_of(person.id)
    awaited_back = seat and seat.away in (Away.ABSENT, Away.LENT) and not seat.resigned
    if seat and awaited_back and not change.table.ended:
        return_seat(change, seat)
    else:
        seating.join(change, person, entropy)


def _leave_if_unstarted(change: Change, player_id: int) -> Person | None:
    """Removes the player from an open table. Returns them if they play or host a running game."""
    table = change.table
    seat = table.seat_of(player_id)
    person = seat.holder if seat else table.host
    if table.ended or person.id != player_id:
        return None
    if table.status == Status.OPEN:
        seating.leave_before_start(change, person)
        return None
    return person


def eject(player_id: int, change: Change) -> None:
    """Removes a suspended player. In a running game they rank last, unless readmitted in time."""
    person, seat = _leave_if_unstarted(change, player_id), change.table.seat_of(player_id)
    if person is None:
        return
    if seat and not seat.resigned and seat.away != Away.EJECTED:
        stand_in(change, seat, Away.EJECTED)
    seating.transfer_host(change, person)


def readmit(player_id: int, change: Change) -> None:
    """Undoes `eject` in a game that is still running."""
    table = change.table
    owned = (seat for seat in table.seats if seat.owner.id == player_id and seat.controller.is_bot)
    seat = table.seat_of(player_id) or next(owned, None)
    if seat is None or seat.away != Away.EJECTED or seat.resigned or table.ended:
        return
    if seat.controller.is_bot:
        stand_in(change, seat, Away.SEALED)
    else:
        return_seat(change, seat)


def seal(player_id: int, change: Change) -> None:
    """Gives a seat to a bot for good, after an admin has recovered its player's account.

    Whoever has the account from now on is a spectator here, so that they see none of the seat's
    secrets. The result is still the account's.
    """
    person, seat = _leave_if_unstarted(change, player_id), change.table.seat_of(player_id)
    if person is None or all(s.owner.is_bot for s in change.table.seats if s is not seat):
        return
    if seat:
        change.update_seat(
            seat, controller=bots.stand_in_player(), transfer_count=seat.transfer_count + 1
        )
        if seat.away != Away.EJECTED and not seat.resigned:
            stand_in(change, seat, Away.SEALED)
    # They stop hosting too, since the host of a room can move any seat to a phone of their own.
    seating.transfer_host(change, person)
