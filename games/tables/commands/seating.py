"""Seating and unseating players and bots, invitations, and passing on the role of host."""

from itertools import count

from accounts import names
from accounts.models import Player, Preferences
from accounts.portraits import codes
from games.bots.base import Level
from games.common import throttling
from games.common.authentication import member_named
from games.common.person import Person
from games.engine.refusals import Conflict, Forbidden
from games.engine.text import phrase as _
from games.tables import extensions, rate_limits
from games.tables.domain.change import Change, NewJob
from games.tables.domain.state import SeatState, TableState
from games.tables.models import UNFINISHED, Status
from games.tables.queries import permissions
from games.tables.queries.bots import BOT_NAMES, bot_player

INVITATION = "invitation"


def join(change: Change, person: Person, entropy: str = "") -> None:
    """Gives a person the lowest free seat. Joining again keeps their seat."""
    table = change.table
    if seat := table.seat_of(person.id):
        # Someone seated without giving entropy, as a host is, gives it by joining again.
        if entropy and table.status == Status.OPEN:
            change.update_seat(seat, entropy=entropy)
        return
    permissions.require_may_sit(table, person)
    extensions.check_seat(table, person)
    table.require_status(Status.OPEN)
    if not table.has_space:
        raise Conflict("table_full", _("Every seat is taken."))
    taken = {seat.number for seat in table.seats}
    number = next(number for number in count() if number not in taken)
    change.update(seat_count=max(table.seat_count, number + 1))
    nickname = _unique_nickname(table, person.name) if person.is_guest else ""
    plays_forced = not person.is_bot and Preferences.of(person.id).plays_forced
    seat = SeatState(number, person, person, nickname, entropy, plays_forced=plays_forced)
    seats = (*table.seats, seat)
    change.update(seats=tuple(sorted(seats, key=lambda seat: seat.number)))
    refresh_portrait(person.id, change)
    if not person.is_guest:
        rename_clashing_guest(change, person)


def refresh_portrait(player_id: int, change: Change) -> None:
    """Gives a player's seat their portrait, altered if it is too like another seat's.

    The other seats keep theirs, so that nobody's face changes because of somebody else.
    """
    seats = change.table.seats
    if seat := next((seat for seat in seats if seat.owner.id == player_id), None):
        others = [other.portrait for other in seats if other is not seat and other.portrait]
        portrait = codes.distinct_from(others, Player.objects.get(pk=player_id).portrait)
        if portrait != seat.portrait:
            change.update_seat(seat, portrait=portrait)


def rename_clashing_guest(change: Change, member: Person) -> None:
    """Renames a guest who has the same name as a seated member, so "Sam" becomes "Sam 2"."""
    seats, key = change.table.seats, names.key_of(member.name)
    if any(seat.owner.id == member.id for seat in seats):
        for seat in seats:
            if seat.owner.is_guest and names.key_of(seat.name) == key:
                change.update_seat(seat, nickname=_unique_nickname(change.table, seat.name))


def refresh_person(person: Person, change: Change) -> None:
    """Brings the table's copies of a player's name and kind up to date."""
    if change.table.host.id == person.id:
        change.update(host=person)
    for seat in change.table.seats:
        if seat.owner.id == person.id:
            change.update_seat(seat, owner=person)
        if seat.controller.id == person.id:
            change.update_seat(seat, controller=person)


def add_bot(change: Change, person: Person, level: Level) -> None:
    """Seats a bot for the host, under the first bot name that is not in use here."""
    change.table.require_host(person)
    change.table.require_status(Status.OPEN)
    taken = {names.key_of(seat.name) for seat in change.table.seats}
    name = next((name for name in BOT_NAMES if names.key_of(name) not in taken), None)
    if name is None:
        raise Conflict("table_full", _("Every seat is taken."))
    join(change, bot_player(name, level))


def free_seat(change: Change, person: Person, number: int) -> None:
    """Lets the host remove somebody else from a seat before the start."""
    table = change.table
    table.require_host(person)
    table.require_status(Status.OPEN)
    if not any(seat.number == number and seat.owner.id != person.id for seat in table.seats):
        raise Conflict("not_removable", _("Nobody else sits in that seat."))
    change.update(seats=tuple(seat for seat in table.seats if seat.number != number))


def invite(change: Change, person: Person, name: str, link: str) -> None:
    """Admits a member to the table, and schedules the job that tells them."""
    table = change.table
    table.require_host(person)
    table.require_status(*UNFINISHED)
    account = member_named(name)
    permissions.require_may_invite(person, account.player)
    player_id = account.player.pk
    if player_id not in table.invited:
        throttling.enforce(rate_limits.INVITATIONS, person.id)
        change.admit(player_id)
        payload = {"link": link}
        change.follow_ups.append(NewJob(INVITATION, change.now, str(account.pk), payload))


def uninvite(player_id: int, change: Change) -> None:
    change.update(invited=tuple(each for each in change.table.invited if each != player_id))


def leave_before_start(change: Change, person: Person) -> None:
    """Removes a person from an open table. It is abandoned if nobody is left to host it."""
    table = change.table
    if person.id != table.host.id and table.seat_of(person.id) is None:
        raise Forbidden("not_seated", _("You have no seat at this table."))
    change.update(seats=tuple(seat for seat in table.seats if seat.owner.id != person.id))
    transfer_host(change, person)
    if change.table.host.id == person.id:
        change.update(status=Status.ABANDONED.value, ended_at=change.now)


def transfer_host(change: Change, leaver: Person) -> None:
    """If the leaver is the host, makes another person the host, preferring one who is present."""
    table = change.table
    others = (s for s in table.seats if not s.controller.is_bot and s.holder.id != leaver.id)
    successor = min(others, key=lambda seat: bool(seat.away), default=None)
    if table.host.id == leaver.id and successor:
        change.update(host=successor.holder)


def _unique_nickname(table: TableState, wanted: str) -> str:
    return names.make_unique(wanted, (seat.name for seat in table.seats))
