"""Playing again: a new open table, which anyone may join or stay away from."""

from typing import cast

from games.bots.base import Level
from games.engine.refusals import Forbidden
from games.engine.text import phrase as _
from games.tables.change import Change
from games.tables.commands import opening, seating
from games.tables.inputs import NewTable
from games.tables.models import Status, Table
from games.tables.state import Person, TableState
from games.tables.writer import change_table_as


def rematch(table_id: str, person: Person) -> TableState:
    """The first to ask opens the new table and hosts it. Those who ask later join it."""
    rematch_id = change_table_as(table_id, person, _offer).table.rematch_id
    assert rematch_id is not None
    return change_table_as(rematch_id, person, _join).table


def _join(change: Change, person: Person) -> None:
    """A host who did not sit last time stays unseated."""
    if person.id != change.table.host.id:
        seating.join(change, person)


def _offer(change: Change, person: Person) -> None:
    table = change.table
    table.require_status(Status.FINISHED)
    if Table.objects.filter(pk=table.rematch_id).exclude(status=Status.ABANDONED).exists():
        return
    if person.id != table.host.id and table.seat_of(person.id) is None:
        raise Forbidden("not_seated", _("Only the players can offer a rematch."))
    kept = ("game", "options", "clock", "visibility", "rated")
    settings = {name: getattr(table, name) for name in kept}
    wanted = NewTable(seats=table.seat_count, sit=table.seat_of(person.id) is not None, **settings)
    draft = opening.draft_table(person, wanted)
    people = {seat.owner.id for seat in table.seats if not seat.owner.is_bot}
    draft.update(bot_speed=table.bot_speed, invited=tuple({*people, *table.invited, table.host.id}))
    levels = [cast(Level, seat.owner.bot_level) for seat in table.seats if seat.owner.is_bot]
    for level in levels:
        seating.add_bot(draft, person, level)
    change.update(rematch_id=opening.store_draft(draft).id)
