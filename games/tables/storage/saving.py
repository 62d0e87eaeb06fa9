"""Writes a change. What every move writes goes as plain SQL, and the rest through the ORM."""

from collections.abc import Iterable

from games.engine.steps import STEP_CODEC
from games.tables.change import Change, NewJob
from games.tables.models import (
    Away,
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
)
from games.tables.state import TableState
from games.tables.storage import columns, sql


def insert(table: TableState) -> None:
    Table.objects.create(host_id=table.host.id, **_row_of(table))
    _insert_seats(table)
    _insert_invitations(table.id, table.invited)


def save(change: Change) -> None:
    before, table = change.before, change.table
    changed = {c: value for c, value in _row_of(table).items() if value != getattr(before, c)}
    if table.host != before.host:
        changed["host_id"] = table.host.id
    sql.update(Table, table.id, changed)
    if table.seats != before.seats:
        Seat.objects.filter(table=table.id).delete()
        _insert_seats(table)
    if change.invited:
        _insert_invitations(table.id, change.invited)
    if change.lines:
        Message.objects.bulk_create(
            Message(table_id=table.id, **{name: getattr(line, name) for name in columns.MESSAGE})
            for line in change.lines
        )
    if change.steps:
        _insert_steps(change)
        _insert_rounds(change)
    if table.status == Status.FINISHED != before.status:
        _insert_result(change)
    _write_jobs(table, change.jobs())


def _row_of(table: TableState) -> sql.Row:
    return {name: getattr(table, name) for name in columns.TABLE}


def _insert_seats(table: TableState) -> None:
    Seat.objects.bulk_create(
        Seat(
            table_id=table.id,
            owner_id=seat.owner.id,
            controller_id=seat.controller.id,
            **{name: getattr(seat, name) for name in columns.SEAT},
        )
        for seat in table.seats
    )


def _insert_invitations(table_id: str, player_ids: Iterable[int]) -> None:
    invitations = (Invitation(table_id=table_id, player_id=player_id) for player_id in player_ids)
    Invitation.objects.bulk_create(invitations, ignore_conflicts=True)


def _insert_steps(change: Change) -> None:
    for new in change.steps:
        row = Step(
            table_id=change.table.id,
            number=new.number,
            seat=getattr(new.step, "seat", None),
            action_id=new.action_id,
            body=STEP_CODEC.dump_python(new.step, mode="json"),
            events=new.events,
            cursors=new.cursors,
            created_at=change.now,
        )
        sql.insert(row)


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
    rules, state = table.rules, table.match.state
    # As it was played out, before leavers were put last.
    on_the_table = rules.outcome(state) or outcome
    result = Result.objects.create(
        table_id=table.id,
        game=table.game,
        reason=outcome.reason,
        teams=outcome.teams,
        drawn=outcome.teams and 2 not in on_the_table.ranks,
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
            resigned=seat.resigned or seat.away == Away.EJECTED,
            side=rules.side(state, seat.number),
            figures={} if seat.resigned else rules.figures(state, seat.number),
        )
        for seat in table.seats
    )


def _write_jobs(table: TableState, jobs: list[NewJob]) -> None:
    for job in jobs:
        if job.due_at is None:
            Job.objects.filter(table=table.id, kind=job.kind, subject=job.subject).delete()
        else:
            row = Job(table_id=table.id, version=table.version, **vars(job))
            sql.insert(row, replacing=("table_id", "kind", "subject"))
