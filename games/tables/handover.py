"""Moves a guest's games to the account that they have just logged in to."""

from functools import partial

from django.db.models import Q

from accounts.models import Player
from games.tables.change import Change
from games.tables.models import Placing, Table
from games.tables.state import Person
from games.tables.writer import change_table


def hand_over(guest: Player, member: Player) -> None:
    tables = Table.objects.filter(Q(host=guest) | Q(pk__in=guest.seats.values("table")))
    for table_id in tables.values_list("pk", flat=True):
        change_table(table_id, partial(_swap, guest=Person.of(guest), member=Person.of(member)))


def _swap(change: Change, guest: Person, member: Person) -> None:
    if change.table.host.id == guest.id:
        change.update(host=member)
    seat = change.table.seat_of(guest.id)
    # Nobody may hold two seats at one table, and so see two hands.
    if seat and change.table.seat_of(member.id) is None:
        controller = member if seat.controller.id == guest.id else seat.controller
        change.update_seat(seat, owner=member, controller=controller)
        Placing.objects.filter(result__table=change.table.id, player=guest.id).update(
            player=member.id
        )
