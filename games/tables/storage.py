"""Every read and write of the write path, in one place."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import asdict, fields, replace
from typing import Any

from games.engine.match import replay
from games.engine.steps import STEP_CODEC
from games.tables.change import Change, NewJob
from games.tables.models import (
    Invitation,
    Job,
    Message,
    Placing,
    Result,
    Round,
    ScoreLine,
    Seat,
    Status,
    Step,
    Table,
    Visibility,
)
from games.tables.state import Person, SeatState, TableState, no_such_table

_ID = re.compile(r"[a-z0-9]{12}")
_COLUMNS = [f.name for f in fields(TableState) if f.name not in ("host", "seats", "invited")]
_SEAT_COLUMNS = ("number", "nickname", "entropy", "moves", "resigned", "asking")


def _person_columns(role: str) -> list[str]:
    return [f"{role}__{field.name}" for field in fields(Person)]


def _pop_person(row: dict[str, Any], role: str) -> Person:
    return Person(*(row.pop(column) for column in _person_columns(role)))


def load(table_id: str, *, lock: bool = False) -> TableState:
    if not _ID.fullmatch(table_id):
        raise no_such_table()
    # Locked on its own: PostgreSQL re-checks a join after waiting, and may then drop the row.
    rows = Table.objects.filter(pk=table_id)
    if lock:
        list(rows.select_for_update(no_key=True).values_list("pk"))
    loaded = _assemble(rows.values(*_COLUMNS, *_person_columns("host")))
    if not loaded:
        raise no_such_table()
    return loaded[0]


def load_many(table_ids: list[str]) -> list[TableState]:
    """In the order asked for."""
    rows = Table.objects.filter(pk__in=table_ids).values(*_COLUMNS, *_person_columns("host"))
    return sorted(_assemble(rows), key=lambda table: table_ids.index(table.id))


def _assemble(found: Iterable[Mapping[str, Any]]) -> list[TableState]:
    rows: dict[str, dict[str, Any]] = {r["id"]: {**r, "seats": (), "invited": ()} for r in found}
    seats = Seat.objects.filter(table__in=rows).order_by("number")
    people = (*_person_columns("owner"), *_person_columns("controller"))
    for seat in map(dict, seats.values("table_id", *_SEAT_COLUMNS, *people)):
        row = rows[seat.pop("table_id")]
        owner, controller = _pop_person(seat, "owner"), _pop_person(seat, "controller")
        row["seats"] += (SeatState(owner=owner, controller=controller, **seat),)
    if private := [key for key, row in rows.items() if row["visibility"] == Visibility.PRIVATE]:
        invitations = Invitation.objects.filter(table__in=private)
        for table_id, player_id in invitations.values_list("table_id", "player_id"):
            rows[table_id]["invited"] += (player_id,)
    hosts = [_pop_person(row, "host") for row in rows.values()]
    return [
        _with_current_snapshot(TableState(host=host, **row))
        for host, row in zip(hosts, rows.values(), strict=True)
    ]


def _with_current_snapshot(table: TableState) -> TableState:
    """A snapshot is only a cache of the steps, so one in an older schema is rebuilt from them."""
    if table.snapshot is None or table.snapshot["schema"] == table.rules.snapshot_schema:
        return table
    stored = Step.objects.filter(table=table.id, number__lte=table.step_count).order_by("number")
    steps = map(STEP_CODEC.validate_python, stored.values_list("body", flat=True))
    *_, (match, _events) = replay(table.rules, table.seat_count, table.options, table.chance, steps)
    return replace(table, snapshot=match.snapshot())


def was_applied(table_id: str, seat: int, action_id: str) -> bool:
    # The second condition lets the database use the partial index.
    steps = Step.objects.filter(table=table_id, seat=seat, action_id=action_id, action_id__gt="")
    return steps.exists()


def insert(table: TableState) -> None:
    Table.objects.create(host_id=table.host.id, **{name: getattr(table, name) for name in _COLUMNS})
    _insert_seats(table)
    _insert_invitations(table.id, table.invited)


def save(change: Change) -> None:
    before, table = change.before, change.table
    changed = {c: getattr(table, c) for c in _COLUMNS if getattr(table, c) != getattr(before, c)}
    if table.host != before.host:
        changed["host_id"] = table.host.id
    Table.objects.filter(pk=table.id).update(**changed)
    if table.seats != before.seats:
        Seat.objects.filter(table=table.id).delete()
        _insert_seats(table)
    _insert_invitations(table.id, change.invited)
    _insert_steps(change)
    Message.objects.bulk_create(Message(table_id=table.id, **asdict(line)) for line in change.lines)
    if change.steps:
        _insert_rounds(change)
    if table.status == Status.FINISHED != before.status:
        _insert_result(change)
    _write_jobs(table, change.jobs())


def _insert_seats(table: TableState) -> None:
    Seat.objects.bulk_create(
        Seat(
            table_id=table.id,
            owner_id=seat.owner.id,
            controller_id=seat.controller.id,
            **{name: getattr(seat, name) for name in _SEAT_COLUMNS},
        )
        for seat in table.seats
    )


def _insert_invitations(table_id: str, player_ids: Iterable[int]) -> None:
    invitations = (Invitation(table_id=table_id, player_id=player_id) for player_id in player_ids)
    Invitation.objects.bulk_create(invitations, ignore_conflicts=True)


def _insert_steps(change: Change) -> None:
    Step.objects.bulk_create(
        Step(
            table_id=change.table.id,
            number=new.number,
            seat=getattr(new.step, "seat", None),
            action_id=new.action_id,
            body=STEP_CODEC.dump_python(new.step, mode="json"),
            events=new.events,
            cursors=new.cursors,
            created_at=change.now,
        )
        for new in change.steps
    )


def _insert_rounds(change: Change) -> None:
    before, table = change.before, change.table
    stored = len(table.rules.rounds(before.match.state)) if before.started else 0
    for scored in table.rules.rounds(table.match.state)[stored:]:
        row = Round.objects.create(
            table_id=table.id, number=scored.number, detail=scored.detail, ended_at=change.now
        )
        ScoreLine.objects.bulk_create(
            ScoreLine(round=row, seat=seat, score=score)
            for seat, score in enumerate(scored.scores or ())
        )


def _insert_result(change: Change) -> None:
    table = change.table
    outcome = table.match.outcome()
    assert outcome is not None
    result = Result.objects.create(
        table_id=table.id,
        game=table.game,
        reason=outcome.reason,
        teams=outcome.teams,
        rated=table.rated,
        ended_at=change.now,
    )
    Placing.objects.bulk_create(
        Placing(
            result=result,
            player_id=seat.owner.id,
            seat=seat.number,
            rank=outcome.ranks[seat.number],
            score=outcome.scores[seat.number] if outcome.scores else None,
            resigned=seat.resigned,
        )
        for seat in table.seats
    )


def _write_jobs(table: TableState, jobs: list[NewJob]) -> None:
    for job in jobs:
        if job.due_at is None:
            Job.objects.filter(table=table.id, kind=job.kind, subject=job.subject).delete()
    Job.objects.bulk_create(
        (Job(table_id=table.id, version=table.version, **asdict(j)) for j in jobs if j.due_at),
        update_conflicts=True,
        unique_fields=["table", "kind", "subject"],
        update_fields=["payload", "version", "due_at", "attempts"],
    )
