"""Playing again: a new open table, which anyone may join or stay away from."""

from contextlib import suppress
from dataclasses import replace
from typing import cast

from accounts.models import Player
from games.bots.base import Level
from games.engine.refusals import Conflict, Forbidden, Refusal
from games.engine.text import phrase as _
from games.tables import clocks, conduct, hooks
from games.tables.change import Change
from games.tables.commands import closing, opening, seating
from games.tables.inputs import NewTable
from games.tables.models import Screen, Status, Table
from games.tables.state import Person, SeatState, TableState
from games.tables.writer import change_table_as


def rematch(table_id: str, person: Person) -> TableState:
    """The first to ask opens the new table and hosts it. Those who ask later join it."""
    rematch_id = change_table_as(table_id, person, _offer).table.rematch_id
    assert rematch_id is not None
    return change_table_as(rematch_id, person, _join).table


def lead_room_on(change: Change, host: Person, next_id: str) -> None:
    """A room that turns to another game takes its phones along, and seats as many as fit."""
    table = change.table
    between_games = table.ended or not table.started
    if not (table.room and between_games and table.host.id == host.id):
        return
    if table.campaign or table.closed or table.rematch_id:
        return
    for seat in table.seats:
        if not seat.owner.is_bot and _stays(seat, host):
            with suppress(Refusal):
                change_table_as(next_id, seat.holder, seating.join)
    Screen.objects.filter(table=table.id).update(table=next_id)
    closing.abandon(change)
    change.update(rematch_id=next_id)


def _join(change: Change, person: Person) -> None:
    """A host who did not sit last time stays unseated."""
    if person.id != change.table.host.id:
        seating.join(change, person)


def _offer(change: Change, person: Person) -> None:
    table = change.table
    table.require_status(Status.FINISHED, Status.ABANDONED)
    table.require_unclosed()
    if not table.started:
        raise Conflict("abandoned", _("Everyone has left this table."))
    if Table.objects.filter(pk=table.rematch_id).exclude(status=Status.ABANDONED).exists():
        return
    if table.room:
        # It takes every phone and the screen away from the debrief.
        table.require_host(person)
    elif person.id != table.host.id and table.seat_of(person.id) is None:
        raise Forbidden("not_seated", _("Only the players can offer a rematch."))
    rematch_id = opening.store_draft(_draft_after(table, person)).id
    Screen.objects.filter(table=table.id).update(table=rematch_id)
    change.update(rematch_id=rematch_id)


def _seating_after(table: TableState, host: Person) -> list[int]:
    """A room stays as it is. Elsewhere the host sits first, then bots, then those who follow."""
    if table.room:
        return [seat.number for seat in table.seats]
    seats = sorted(table.seats, key=lambda s: (s.holder.id != host.id, not s.owner.is_bot))
    return [seat.number for seat in seats]


def _stays(seat: SeatState, host: Person) -> bool:
    if seat.owner.is_bot or seat.holder.id == host.id:
        return True
    holder = Player.objects.get(pk=seat.holder.id)
    unwelcome = holder.is_suspended or conduct.has_blocked(host.id, holder.pk)
    return not (seat.controller.is_bot or unwelcome or holder.kind == Player.Kind.DELETED)


def _draft_after(table: TableState, host: Person) -> Change:
    kept = ("game", "options", "clock", "visibility", "rated", "room", "campaign")
    settings = {name: getattr(table, name) for name in kept}
    changes = table.rules.rematch_options(table.match.state, _seating_after(table, host))
    settings["options"] = table.options | changes | hooks.fixed_options(replace(table, host=host))
    wanted = NewTable(seats=table.seat_count, sit=table.seat_of(host.id) is not None, **settings)
    draft = opening.draft_table(host, wanted)
    people = {seat.holder.id for seat in table.seats if not seat.holder.is_bot}
    draft.update(invited=tuple(sorted({*people, *table.invited, table.host.id})))
    if table.bot_speed != clocks.SKIPPING:
        draft.update(bot_speed=table.bot_speed)
    if table.room:
        staying = (seat for seat in table.seats if _stays(seat, host))
        draft.update(seats=tuple(SeatState(s.number, s.holder, s.holder, s.name) for s in staying))
        return draft
    for seat in table.seats:
        if seat.owner.is_bot:
            seating.add_bot(draft, host, cast(Level, seat.owner.bot_level))
    return draft
