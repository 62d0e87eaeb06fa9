"""A bot plays a person's seat for a while, and everyone is told."""

from games.engine.steps import Notice
from games.tables.change import Change
from games.tables.commands import pausing, seating
from games.tables.models import Away, Status
from games.tables.state import SeatState


def stand_in(change: Change, seat: SeatState, why: Away) -> None:
    change.update_seat(seat, away=why.value, asking=False)
    notice = Notice(change.game_time, "ejected" if why == Away.EJECTED else "stood_in", seat.number)
    change.take(notice)
    pausing.recount(change)


def give_back(change: Change, seat: SeatState) -> None:
    change.update_seat(seat, away="")
    change.take(Notice(change.game_time, "returned", seat.number))


def eject(player_id: int, change: Change) -> None:
    """They rank last, unless they are readmitted before the end."""
    table = change.table
    seat = table.seat_of(player_id)
    person = seat.holder if seat else table.host
    if table.ended or person.id != player_id:
        return
    if table.status == Status.OPEN:
        seating.leave_before_start(change, person)
        return
    if seat and not seat.resigned and seat.away != Away.EJECTED:
        stand_in(change, seat, Away.EJECTED)
    seating.pass_on_hosting(change, person)


def readmit(player_id: int, change: Change) -> None:
    seat = change.table.seat_of(player_id)
    if seat and seat.away == Away.EJECTED and not (seat.resigned or change.table.ended):
        give_back(change, seat)


def seal(player_id: int, change: Change) -> None:
    """Whoever has the account from now on is a spectator here. The result is still theirs."""
    table = change.table
    seat = table.seat_of(player_id)
    if seat is None or table.ended or not table.started:
        return
    if all(other.owner.is_bot for other in table.seats if other is not seat):
        return
    person = seat.holder
    change.update_seat(seat, controller=seating.stand_in_player(), moves=seat.moves + 1)
    if not seat.bot_plays:
        stand_in(change, seat, Away.SEALED)
    seating.pass_on_hosting(change, person)
