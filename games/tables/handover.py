"""Moves a guest's games to the account that they have just made or logged in to."""

from functools import partial

from accounts.models import Player
from games.tables import lists
from games.tables.change import Change
from games.tables.commands import playing, seating
from games.tables.models import Placing
from games.tables.state import Person
from games.tables.writer import change_table


def hand_over(guest: Player, member: Player) -> None:
    for table_id in lists.ids_of_tables_with(guest.pk):
        change_table(table_id, partial(_swap, guest=Person.of(guest), member=Person.of(member)))


def _swap(change: Change, guest: Person, member: Person) -> None:
    table = change.table
    if table.host.id == guest.id:
        change.update(host=member)
    guests_seat, members_seat = table.seat_of(guest.id), table.seat_of(member.id)
    # Nobody may hold two seats, and so see two hands. Left alone, the spare would stall the game.
    if guests_seat and members_seat not in (None, guests_seat):
        if not (table.ended or table.closed):
            playing.resign(change, guest)
        return
    for seat in table.seats:
        if seat.controller.id == guest.id:
            change.update_seat(seat, controller=member)
        # A seat that has moved to another phone still gives its owner a result, and one is enough.
        others = (other for other in table.seats if other is not seat)
        placed = any(member.id in (other.owner.id, other.controller.id) for other in others)
        if seat.owner.id == guest.id and not placed:
            change.update_seat(seat, owner=member)
            Placing.objects.filter(result__table=table.id, player=guest.id).update(player=member.id)
    if not table.ended:
        seating.rename_namesake(change, member)
