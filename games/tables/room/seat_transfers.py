"""Moving a seat to another phone.

The host could move a seat to a phone of their own and read its secrets. So it is allowed only in
a room, where the others can see, never in a rated game, and everyone is told.
"""

from dataclasses import asdict, dataclass
from datetime import timedelta

from django.core import signing

from games.common.person import Person
from games.engine.refusals import Conflict, Forbidden, NotFound
from games.engine.steps import Announcement
from games.engine.text import phrase as _
from games.tables.commands import unseating
from games.tables.domain.change import Change
from games.tables.domain.state import SeatState, TableState
from games.tables.models import Status

_SALT = "seat-move"
_LIFETIME = timedelta(minutes=10)


@dataclass(frozen=True)
class Offer:
    """What the signed token of a seat-transfer link holds."""

    table_id: str
    seat: int
    # Taking the offer raises the seat's count, which is what makes it work only once.
    transfer_count: int


def make_offer(table: TableState, host: Person, number: int) -> str:
    """A signed token with which whoever holds it can take this seat, once, within ten minutes."""
    table.require_host(host)
    # A host who took a rival's seat would see their secrets.
    if not table.room or table.rated or table.competition_id:
        detail = _("Seats move only in a room game that counts for nothing. Members can log in.")
        raise Forbidden("not_a_room", detail)
    seat = _movable_seat(table, number)
    return signing.dumps(
        list(asdict(Offer(table.id, number, seat.transfer_count)).values()), salt=_SALT
    )


def read_offer(token: str) -> Offer:
    """The offer in a token. Refuses one that is forged or too old."""
    try:
        return Offer(*signing.loads(token, salt=_SALT, max_age=_LIFETIME))
    except signing.BadSignature as error:
        raise _used_or_expired() from error


def offered_seat(table: TableState, offer: Offer) -> SeatState:
    """The seat on offer. Refuses an offer that has been used."""
    seat = _movable_seat(table, offer.seat)
    if seat.transfer_count != offer.transfer_count:
        raise _used_or_expired()
    return seat


def take_seat(offer: Offer, person: Person, change: Change) -> None:
    """Gives the offered seat to this person, with the role of host if its player had that."""
    table = change.table
    seat = offered_seat(table, offer)
    if table.seat_of(person.id) not in (None, seat):
        raise Conflict("seated", _("This phone already has a seat. Use another, or a private tab."))
    change.update_seat(seat, controller=person, transfer_count=seat.transfer_count + 1)
    if table.host.id == seat.holder.id:
        change.update(host=person)
    change.take(Announcement(change.game_time, "seat_moved", seat.number))
    if seat.holder.id != person.id:
        unseating.tell(change, seat.holder, unseating.Reason.MOVED)


def _movable_seat(table: TableState, number: int) -> SeatState:
    table.require_status(Status.PLAYING, Status.PAUSED)
    seat = next((seat for seat in table.people if seat.number == number), None)
    if seat is None:
        raise Conflict("not_a_person", _("No person plays that seat."))
    return seat


def _used_or_expired() -> NotFound:
    return NotFound("spent", _("This code has been used or is too old. Ask the host for another."))
