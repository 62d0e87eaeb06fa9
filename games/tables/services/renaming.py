"""Brings a table's seats and chat up to date after one of its players has been renamed."""

from functools import partial

from django.db import transaction
from django.db.models import Q

from accounts import names
from games.common.person import Person
from games.tables.commands import chat, seating
from games.tables.domain.change import Change
from games.tables.domain.chat import render_remark
from games.tables.domain.state import TableState
from games.tables.models import Message
from games.tables.services.writer import change_table


@transaction.atomic
def rename_at_table(table_id: str, person: Person) -> TableState:
    """Gives this person their new name here. Returns the table as it was before."""
    change = change_table(table_id, partial(_rename_seat, person))
    if change.table.started:
        _rewrite_chat(change.table)
    return change.before


def _rename_seat(person: Person, change: Change) -> None:
    seating.refresh_person(person, change)
    for seat in change.table.seats:
        if seat.owner.id == person.id and seat.nickname:
            others = (other.name for other in change.table.seats if other.number != seat.number)
            change.update_seat(seat, nickname=names.make_unique(person.name, others))
    if not (person.is_guest or change.table.ended):
        seating.rename_clashing_guest(change, person)
    chat.mark_edited(change)


def _rewrite_chat(table: TableState) -> None:
    """Puts the seats' present names in bots' remarks, and on the lines said from each seat.

    A stand-in, or a phone that a seat was moved to, speaks under the name of the seat's owner.
    """
    lines = Message.objects.filter(table=table.id)
    # Before the start, a seat may have been somebody else's.
    in_game = lines.filter(Q(at__gt=table.started_at) | Q(parts__isnull=False))
    for seat in table.seats:
        in_game.filter(seat=seat.number).exclude(name=seat.name).update(name=seat.name)
    for line in lines.filter(parts__isnull=False):
        if line.text != (text := render_remark(line.parts or [], table)):
            lines.filter(pk=line.pk).update(text=text)
