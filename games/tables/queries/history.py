"""Reads what has happened at a table, as far as a viewer may know it."""

from collections.abc import Iterable
from dataclasses import replace

from django.db.models import QuerySet, Subquery
from django.db.models.functions import Coalesce

from accounts.models import Block
from games.common.serialization import timestamp
from games.engine import record
from games.engine.refusals import Invalid
from games.engine.text import phrase as _
from games.engine.values import Json, RoundScore, Viewer
from games.tables import storage
from games.tables.domain.chat import may_read
from games.tables.domain.state import TableState, no_such_table, place_of
from games.tables.domain.updates import ChatLine, TableUpdate, events_shown
from games.tables.models import Message, Round, Status, Step
from games.tables.queries import permissions
from games.tables.queries.serializers import player_json
from games.tables.storage import columns


def load_for(table_id: str, player_id: int | None) -> TableState:
    table = storage.load(table_id)
    if not table.admits(player_id):
        raise no_such_table()
    return table


def _steps_of(table: TableState) -> QuerySet[Step]:
    """The table's steps up to the loaded state, so that a later move cannot slip in."""
    return Step.objects.filter(table=table.id, number__lte=table.step_count).order_by("number")


def _events_in(steps: QuerySet[Step]) -> Iterable[Json]:
    return (event for events in steps.values_list("events", flat=True) for event in events)


def events_after(table: TableState, viewer: Viewer, after: int) -> list[Json]:
    if after >= table.cursor(viewer):
        return []
    # Found from the end, so that reading the latest events costs no more in a long game.
    read = _steps_of(table).filter(**{f"cursors__{place_of(viewer)}__lte": after}).reverse()
    steps = _steps_of(table).filter(number__gt=Coalesce(Subquery(read.values("number")[:1]), 0))
    return events_shown(_events_in(steps), viewer, after)


def last_public_moment(table: TableState) -> int:
    """The game time of the latest step that everyone saw."""
    since = _steps_of(table).filter(**{f"cursors__{place_of(None)}": table.cursor(None)})
    moment: int = since.values_list("body", flat=True)[0]["at"]
    return moment


def _lines_in(messages: QuerySet[Message]) -> list[ChatLine]:
    return [ChatLine(*row) for row in messages.values_list(*columns.MESSAGE)]


def messages_within_hearing(table: TableState, player_id: int) -> QuerySet[Message]:
    messages, viewer = Message.objects.filter(table=table.id), table.viewer(player_id)
    channels = messages.values_list("channel", flat=True).distinct()
    return messages.filter(channel__in=[c for c in channels if may_read(table, viewer, c)])


def lines_after(table: TableState, player_id: int, uid: str | None, most: int) -> list[ChatLine]:
    messages = messages_within_hearing(table, player_id)
    if uid is not None:
        last = messages.filter(uid=uid).first() if uid.isalnum() else None
        if last is None:
            raise Invalid("unknown_message", _("“after” is not the id of a message here."))
        messages = messages.filter(number__gt=last.number)
    unwanted = Block.objects.filter(owner=player_id).values("target")
    heard = messages.filter(hidden=False).exclude(author__in=unwanted)
    return _lines_in(heard.order_by("number")[:most])


def update_since(known: TableState) -> TableUpdate:
    table = storage.load(known.id)
    events = _events_in(_steps_of(table).filter(number__gt=known.step_count))
    numbers = (known.message_count + 1, table.message_count)
    messages = Message.objects.filter(table=table.id, number__range=numbers).order_by("number")
    lines = _lines_in(messages.filter(hidden=False))
    deaf = permissions.blockers_of({line.author_id for line in lines})
    lines = [replace(line, unheard_by=deaf[line.author_id]) for line in lines]
    return TableUpdate(table, known.version, list(events), lines)


def scorepad(table: TableState) -> Json:
    rows = Round.objects.filter(table=table.id).order_by("number").prefetch_related("lines")
    rounds = [
        RoundScore(
            row.number,
            tuple(line.score for line in sorted(row.lines.all(), key=lambda line: line.seat))
            or None,
            row.detail,
        )
        for row in rows
    ]
    return record.scorepad_json(rounds, table.seat_count, scored=table.rules.scored)


def game_record(table: TableState) -> Json:
    table.require_status(Status.FINISHED, Status.ABANDONED)
    outcome = table.match.outcome()
    return {
        "format": record.FORMAT,
        "id": table.id,
        "game": table.game,
        "rules_version": table.rules_version,
        "seats": table.seat_count,
        "options": table.options,
        "clock": table.clock,
        "players": [player_json(seat) for seat in table.seats],
        "started_at": timestamp(table.started_at),
        "ended_at": timestamp(table.ended_at),
        "commitment": table.commitment,
        "seed": table.seed,
        "entropy": table.entropy,
        "steps": [_recorded(step) for step in _steps_of(table)],
        "scorepad": scorepad(table),
        "result": outcome and outcome.as_json(),
    }


def _recorded(step: Step) -> Json:
    events = [{key: event[key] for key in ("type", "data", "audience")} for event in step.events]
    action = {"id": step.action_id} if step.action_id else {}
    return {"number": step.number, **step.body, **action, "events": events}
