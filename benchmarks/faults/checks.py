"""Compares what the clients were told with what the site kept."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from benchmarks.faults.person import Diary
from games.catalog import rules_of
from games.engine.record import FalseRecord, verify
from tests.support.cluster.client import Json


@dataclass
class Evidence:
    """One table's. The table, the record and the events are fetched after the last fault."""

    table: Json
    record: Json | None
    diaries: Sequence[Diary]
    events: dict[int, list[Json]]


def problems_in(evidence: Evidence) -> list[str]:
    table, record = evidence.table, evidence.record
    found = [] if table["status"] == "finished" else [f"the game is {table['status']}"]
    for diary in evidence.diaries:
        own = [*_in_events(diary, evidence.events[diary.seat]), *_in_answers(diary, table)]
        own += _in_moves(diary, record) if record else ()
        found += [f"seat {diary.seat}: {problem}" for problem in own]
    if record:
        try:
            verify(record, rules_of)
        except FalseRecord as error:
            found.append(f"the record does not verify: {error}")
    return [f"{table['game']} {table['id']}: {problem}" for problem in found]


def _in_events(diary: Diary, fetched: list[Json]) -> Iterator[str]:
    for due, event in enumerate(diary.events, start=1):
        if event["n"] != due:
            yield f"event {event['n']} came when {due} was due"
            return
    if diary.events != fetched:
        yield f"its {len(diary.events)} events differ from the {len(fetched)} of a fresh fetch"


def _in_answers(diary: Diary, table: Json) -> Iterator[str]:
    if diary.status != table["status"]:
        yield f"last saw the table as {diary.status}"
    for key in diary.unanswered:
        yield f"move {key} was never answered"
    for key, move in diary.refused.items():
        # A legal move can only come too late.
        if move["status"] != 409:
            yield f"move {key} was refused with {move['status']}"


def _in_moves(diary: Diary, record: Json) -> Iterator[str]:
    steps = [step for step in record["steps"] if step.get("seat") == diary.seat and "id" in step]
    times = Counter(step["id"] for step in steps)
    for key in diary.acknowledged:
        if times[key] != 1:
            yield f"acknowledged move {key} is in the record {times[key]} times"
    for step in steps:
        move = (diary.acknowledged | diary.unanswered).get(step["id"])
        if move is None:
            yield f"move {step['id']} is in the record, though it was refused or never sent"
        elif (step["prompt"], step["choice"]) != (move["prompt"], move["choice"]):
            yield f"move {step['id']} is not recorded as it was sent"
