"""Compares what the clients were told with what the site kept."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from benchmarks.faults.client import ClientLog
from games.catalog import rules_of
from games.engine.record import FalseRecord, verify
from tests.support.cluster.client import Json


@dataclass
class TableAudit:
    """What one table's clients saw, and what the site held for it after the last fault."""

    table: Json
    record: Json | None
    logs: Sequence[ClientLog]
    events: dict[int, list[Json]]


def problems_in(audit: TableAudit) -> list[str]:
    table, record = audit.table, audit.record
    found = [] if table["status"] == "finished" else [f"the game is {table['status']}"]
    for log in audit.logs:
        own = [*_in_events(log, audit.events[log.seat]), *_in_answers(log, table)]
        own += _in_moves(log, record) if record else ()
        found += [f"seat {log.seat}: {problem}" for problem in own]
    if record:
        try:
            verify(record, rules_of)
        except FalseRecord as error:
            found.append(f"the record does not verify: {error}")
    return [f"{table['game']} {table['id']}: {problem}" for problem in found]


def _in_events(log: ClientLog, fetched: list[Json]) -> Iterator[str]:
    for due, event in enumerate(log.events, start=1):
        if event["n"] != due:
            yield f"event {event['n']} came when {due} was due"
            return
    if log.events != fetched:
        yield f"its {len(log.events)} events differ from the {len(fetched)} of a fresh fetch"


def _in_answers(log: ClientLog, table: Json) -> Iterator[str]:
    if log.status != table["status"]:
        yield f"last saw the table as {log.status}"
    for key in log.unanswered:
        yield f"move {key} was never answered"
    for key, move in log.refused.items():
        # A legal move can only come too late.
        if move["status"] != 409:
            yield f"move {key} was refused with {move['status']}"


def _in_moves(log: ClientLog, record: Json) -> Iterator[str]:
    steps = [step for step in record["steps"] if step.get("seat") == log.seat and "id" in step]
    times = Counter(step["id"] for step in steps)
    for key in log.acknowledged:
        if times[key] != 1:
            yield f"acknowledged move {key} is in the record {times[key]} times"
    for step in steps:
        move = (log.acknowledged | log.unanswered).get(step["id"])
        if move is None:
            yield f"move {step['id']} is in the record, though it was refused or never sent"
        elif (step["prompt"], step["choice"]) != (move["prompt"], move["choice"]):
            yield f"move {step['id']} is not recorded as it was sent"
