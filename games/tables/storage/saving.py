"""Writes a change. What every move writes goes as plain SQL, and the rest through the ORM."""

from collections.abc import Iterable
from contextlib import nullcontext

from django.db import transaction

from games.common import sql
from games.jobs.models import Job
from games.tables.domain.change import Change, NewJob, NewStep
from games.tables.domain.state import SeatState, TableState
from games.tables.models import (
    Invitation,
    Message,
    Seat,
    Step,
    Table,
)
from games.tables.storage import columns
from games.tables.storage.scores import insert_result, insert_round, new_rounds

_DROP_JOB = f"DELETE FROM {sql.name_of(Job)} WHERE scope = %s AND kind = %s AND subject = %s"


def insert(table: TableState) -> None:
    """Writes a new table with its seats and invitations."""
    Table.objects.create(host_id=table.host.id, **_row_of(table))
    _insert_seats(table)
    _insert_invitations(table.id, table.invited)


class VersionConflict(Exception):
    """The table has changed since the change was drafted."""


def save(change: Change) -> list[NewJob]:
    """Writes a change and returns the jobs that it set. Raises VersionConflict if it is stale.

    An ordinary move is one statement. Whatever else a change needs joins it in a transaction.
    """
    before, table, jobs = change.before, change.table, change.jobs()
    rounds = new_rounds(change) if change.steps else ()
    scheduled = [job for job in jobs if job.due_at]
    dropped = [job for job in jobs if job.due_at is None]
    finished, invitations_changed = change.finishes_game, table.invited != before.invited
    reseated = table.seats is not before.seats and _places(table) != _places(before)
    more = rounds or dropped or finished or reseated or invitations_changed or change.lines
    with transaction.atomic(savepoint=False) if more else nullcontext():
        edited = (
            []
            if reseated or table.seats is before.seats
            else [s for s in table.seats if s not in before.seats]
        )
        _save_progress(change, edited, scheduled)
        if reseated:
            Seat.objects.filter(table=table.id).delete()
            _insert_seats(table)
        if invitations_changed:
            Invitation.objects.filter(table=table.id).exclude(player__in=table.invited).delete()
            _insert_invitations(table.id, {*table.invited} - {*before.invited})
        if change.lines:
            _insert_lines(change)
        for scored in rounds:
            insert_round(change, scored)
        if finished:
            insert_result(change)
        for job in dropped:
            sql.run(_DROP_JOB, [table.id, job.kind, job.subject])
    return scheduled


def _places(table: TableState) -> list[tuple[int, int]]:
    return [(seat.number, seat.owner.id) for seat in table.seats]


def _seat_row(table: TableState, seat: SeatState) -> sql.Row:
    people = {"owner_id": seat.owner.id, "controller_id": seat.controller.id}
    return {"table_id": table.id, **people, **{name: getattr(seat, name) for name in columns.SEAT}}


def _save_progress(change: Change, seats: list[SeatState], jobs: list[NewJob]) -> None:
    table = change.table
    before, after = vars(change.before), vars(table)
    changed = {name: after[name] for name in columns.TABLE if after[name] is not before[name]}
    if table.host != change.before.host:
        changed["host_id"] = table.host.id
    inserts = [sql.Insert(Step, _step_row(change, new)) for new in change.steps]
    inserts += (sql.Insert(Seat, _seat_row(table, seat), ("table_id", "number")) for seat in seats)
    for job in {(job.kind, job.subject): job for job in jobs}.values():
        row = {"scope": table.id, "version": table.version, "attempts": 0, **vars(job)}
        inserts.append(sql.Insert(Job, row, replacing=("scope", "kind", "subject")))
    if not sql.update_then_insert(Table, table.id, change.before.version, changed, inserts):
        raise VersionConflict


def _insert_lines(change: Change) -> None:
    Message.objects.bulk_create(
        Message(table_id=change.table.id, **{name: getattr(line, name) for name in columns.MESSAGE})
        for line in change.lines
    )


def _row_of(table: TableState) -> sql.Row:
    return {name: getattr(table, name) for name in columns.TABLE}


def _insert_seats(table: TableState) -> None:
    Seat.objects.bulk_create(Seat(**_seat_row(table, seat)) for seat in table.seats)


def _insert_invitations(table_id: str, player_ids: Iterable[int]) -> None:
    invitations = (Invitation(table_id=table_id, player_id=player_id) for player_id in player_ids)
    Invitation.objects.bulk_create(invitations, ignore_conflicts=True)


def _step_row(change: Change, new: NewStep) -> sql.Row:
    return {
        "table_id": change.table.id,
        "number": new.number,
        "seat": getattr(new.step, "seat", None),
        "action_id": new.action_id,
        "body": vars(new.step),
        "events": new.events,
        "cursors": new.cursors,
        "created_at": change.now,
    }
