"""Taking a seat from someone who did not ask to leave, and having them told why."""

from enum import StrEnum

from games.common.person import Person
from games.tables.commands import seating
from games.tables.domain.change import Change, NewJob
from games.tables.models import Status

UNSEATED = "unseated"


class Reason(StrEnum):
    REMOVED = "removed"
    IDLE = "idle"
    MOVED = "moved"
    CLOSED = "closed"


def tell(change: Change, person: Person, reason: Reason) -> None:
    """Schedules the notice that tells a person why they have lost their seat."""
    if not person.is_bot:
        payload = {"reason": reason.value, "version": change.table.version}
        change.follow_ups.append(NewJob(UNSEATED, change.now, str(person.id), payload))


def remove(change: Change, host: Person, number: int) -> None:
    """Lets the host remove somebody else from a seat before the start, and tells them."""
    seats = change.table.seats
    seating.free_seat(change, host, number)
    tell(change, next(seat.holder for seat in seats if seat.number == number), Reason.REMOVED)


def remove_from_open_table(player_id: int, change: Change) -> None:
    """Removes a player as the host would, if the table is open and belongs to no competition."""
    table = change.table
    seat = table.seat_of(player_id)
    if seat and table.status == Status.OPEN and not table.competition_id:
        remove(change, table.host, seat.number)
