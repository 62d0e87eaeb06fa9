"""Moves a guest's games to the account that they have just made or logged in to."""

from collections.abc import Collection
from functools import partial

from accounts import guests
from accounts.models import Player, Preferences
from games import catalog
from games.common.person import Person
from games.tables import storage
from games.tables.commands import moves, seating
from games.tables.domain.change import Change
from games.tables.domain.state import TableState
from games.tables.models import Placing, Visit
from games.tables.queries import player_tables
from games.tables.services import time_off
from games.tables.services.writer import change_table


def merge_guest(guest: Player, member: Player) -> None:
    """Moves seats, results, invitations, visits and settings. Deadlines follow the new hours."""
    with time_off.updating_deadlines(guest.pk, member.pk):
        for table_id in player_tables.ids_of_tables_with(guest.pk):
            swap = partial(_swap, guest=Person.of(guest), member=Person.of(member))
            if all(seat.owner.id != guest.pk for seat in change_table(table_id, swap).table.seats):
                Placing.objects.filter(result__table=table_id, player=guest).update(player=member)
        if guest == member:
            return
        on_paper = guest.placings.filter(result__table=None)
        on_paper.exclude(result__placings__player=member).update(player=member)
        invitations = guest.invitations.filter(table__game__in=catalog.LISTINGS).order_by("table")
        for table_id in invitations.values_list("table", flat=True):
            change_table(table_id, partial(_pass_invitation, guest.pk, member.pk))
        visited = Visit.objects.filter(player=member).values("table")
        guest.visits.exclude(table__in=visited).update(player=member)
        Preferences.merge_guest(guest.pk, member.pk)


def shared_tables(guest: Player, member: Player) -> list[TableState]:
    """The unfinished tables at which merging the two would cost the guest their seat."""
    own, theirs = (
        player_tables.ids_of_tables_with(each.pk, unfinished=True) for each in (guest, member)
    )
    tables = storage.load_many(sorted({*own} & {*theirs}))
    return [table for table in tables if _would_lose_seat(table, guest.pk, member.pk)]


def as_asked(table: TableState) -> str:
    """Names what a guest agrees to at a table, since freeing a seat is not resigning a game."""
    return f"{table.id}:{'resign' if table.started else 'leave'}"


def give_up_seats(guest: Player, member: Player, agreed: Collection[str]) -> None:
    """Frees or resigns the guest's seat at each shared table. It is part of the merge."""

    def give_up(change: Change) -> None:
        if as_asked(change.table) in agreed and _would_lose_seat(change.table, guest.pk, member.pk):
            _pass_hosting(change, Person.of(guest), Person.of(member))
            moves.resign(change, Person.of(guest))

    guests.lock(guest, member)
    for table in shared_tables(guest, member):
        change_table(table.id, give_up)


def _would_lose_seat(table: TableState, guest_id: int, member_id: int) -> bool:
    """Whether the two hold different seats, and the guest's is in play. Nobody may hold both."""
    seat = table.seat_of(guest_id)
    in_play = seat is not None and not (seat.resigned or table.ended or table.closed)
    return in_play and table.seat_of(member_id) not in (None, seat)


def _pass_hosting(change: Change, guest: Person, member: Person) -> None:
    if change.table.host.id == guest.id:
        change.update(host=member)


def _pass_invitation(guest_id: int, member_id: int, change: Change) -> None:
    seating.uninvite(guest_id, change)
    if member_id not in change.table.invited:
        change.admit(member_id)


def _swap(change: Change, guest: Person, member: Person) -> None:
    table = change.table
    if _would_lose_seat(table, guest.id, member.id):
        raise guests.MergeNeedsConsent
    _pass_hosting(change, guest, member)
    guests_seat = table.seat_of(guest.id)
    if guests_seat and table.seat_of(member.id) not in (None, guests_seat):
        return
    for seat in table.seats:
        if seat.controller.id == guest.id:
            change.update_seat(seat, controller=member)
        # A seat that has moved to another phone still gives its owner a result, and one is enough.
        others = (other for other in table.seats if other is not seat)
        placed = any(member.id in (other.owner.id, other.controller.id) for other in others)
        if seat.owner.id == guest.id and not placed:
            change.update_seat(seat, owner=member)
    if not table.ended and not member.is_guest:
        seating.rename_clashing_guest(change, member)
