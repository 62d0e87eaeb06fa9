"""Playing again: a new open table, which anyone may join or stay away from."""

from contextlib import suppress
from dataclasses import replace
from typing import cast

from accounts.models import Player
from games.bots.base import Level
from games.common.person import Person
from games.engine.refusals import Conflict, Forbidden, Refusal
from games.engine.text import phrase as _
from games.tables import extensions, storage
from games.tables.commands import closing, seating, setup
from games.tables.domain import clocks
from games.tables.domain.change import Change
from games.tables.domain.inputs import NewTable
from games.tables.domain.state import SeatState, TableState
from games.tables.models import Screen, Status, Table
from games.tables.queries import permissions
from games.tables.services import new_tables
from games.tables.services.writer import change_table, change_table_as, locked_table


def rematch(table_id: str, person: Person) -> TableState:
    """Opens the table that follows a finished one, with this person as host, or joins it."""
    with locked_table(table_id, person) as table:
        rematch_id = _existing_rematch(table) or _open_rematch(table, person)
    return change_table_as(rematch_id, person, _join).table


def move_room_to(table_id: str, host: Person, next_id: str) -> None:
    """Moves a room's phones and screens to another game, seating as many as fit.

    Call it in a transaction. It does nothing unless this person hosts a room between games.
    """
    table = storage.load(table_id, lock=True)
    between_games = table.ended or not table.started
    if not (table.room and between_games and table.host.id == host.id):
        return
    if table.competition_id or table.closed or table.rematch_id:
        return
    for seat in table.seats:
        if not seat.owner.is_bot and _stays(seat, host):
            with suppress(Refusal):
                change_table_as(next_id, seat.holder, seating.join)
    _link_to_next_table(table, next_id)


def _link_to_next_table(table: TableState, next_id: str) -> None:
    """Ends a table if it has not ended, and sends its pages and screens to the next one."""

    def point(change: Change) -> None:
        closing.abandon(change)
        change.update(rematch_id=next_id)

    Screen.objects.filter(table=table.id).update(table=next_id)
    change_table(table.id, point)


def _join(change: Change, person: Person) -> None:
    """Seats a person at the rematch. Its host was seated already, or chose not to sit."""
    if person.id != change.table.host.id:
        seating.join(change, person)


def _existing_rematch(table: TableState) -> str | None:
    """The rematch that somebody has opened already, unless everyone has left it."""
    table.require_status(Status.FINISHED, Status.ABANDONED)
    table.require_unclosed()
    if not table.started:
        raise Conflict("abandoned", _("Everyone has left this table."))
    offered = Table.objects.filter(pk=table.rematch_id).exclude(status=Status.ABANDONED)
    return offered.values_list("pk", flat=True).first()


def _open_rematch(table: TableState, person: Person) -> str:
    if table.room:
        # Only the host may, since it takes every phone and the screen away from the debrief.
        table.require_host(person)
    elif person.id != table.host.id and table.seat_of(person.id) is None:
        raise Forbidden("not_seated", _("Only the players can offer a rematch."))
    rematch_id = new_tables.store_draft(_draft_rematch(table, person)).id
    _link_to_next_table(table, rematch_id)
    return rematch_id


def _rematch_seating(table: TableState, host: Person) -> list[int]:
    """The old seat numbers, in the order expected at the rematch.

    A room keeps its order. Elsewhere the host sits first, then the bots, then the other people.
    """
    if table.room:
        return [seat.number for seat in table.seats]
    seats = sorted(table.seats, key=lambda s: (s.holder.id != host.id, not s.owner.is_bot))
    return [seat.number for seat in seats]


def _stays(seat: SeatState, host: Person) -> bool:
    """Whether this seat's player goes on with a room to its next game."""
    if seat.owner.is_bot or seat.holder.id == host.id:
        return True
    holder = Player.objects.get(pk=seat.holder.id)
    unwelcome = holder.is_suspended or permissions.has_blocked(host.id, holder.pk)
    return not (seat.controller.is_bot or unwelcome or holder.kind == Player.Kind.DELETED)


def _draft_rematch(table: TableState, host: Person) -> Change:
    """Drafts the rematch, with the same settings and bots, and everyone invited."""
    kept = NewTable.model_fields.keys() - {"seats", "sit", "competition"}
    settings = {name: getattr(table, name) for name in kept}
    changes = table.rules.rematch_options(table.match.state, _rematch_seating(table, host))
    settings["options"] = (
        table.options | changes | extensions.fixed_options(replace(table, host=host))
    )
    wanted = NewTable(seats=table.seat_count, sit=table.seat_of(host.id) is not None, **settings)
    wanted.competition = table.competition_id
    draft = setup.draft_table(host, wanted)
    draft.update(suggested_options=table.suggested_options)
    people = {seat.holder.id for seat in table.seats if not seat.holder.is_bot}
    draft.update(invited=tuple(sorted({*people, *table.invited, table.host.id})))
    if table.bot_speed in clocks.BOT_SPEEDS:
        draft.update(bot_speed=table.bot_speed)
    if table.room:
        staying = (seat for seat in table.seats if _stays(seat, host))
        draft.update(seats=tuple(SeatState(s.number, s.holder, s.holder, s.name) for s in staying))
        for seat in draft.table.seats:
            seating.refresh_portrait(seat.owner.id, draft)
        return draft
    for seat in table.seats:
        if seat.owner.is_bot:
            seating.add_bot(draft, host, cast(Level, seat.owner.bot_level))
    return draft
