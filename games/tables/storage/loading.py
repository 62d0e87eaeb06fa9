"""Reads a table's state."""

import re
from contextlib import suppress
from dataclasses import replace
from operator import itemgetter

from django.db import connection

from accounts.models import Player
from games import catalog
from games.common import sql
from games.common.person import Person
from games.engine.faults import GameFault
from games.engine.match import Match, replay
from games.engine.refusals import Refusal
from games.engine.steps import STEP_CODEC
from games.tables.domain.state import SeatState, TableState, no_such_table
from games.tables.models import Invitation, Seat, Step, Table
from games.tables.storage import cache, columns

_ID = re.compile(r"[a-z0-9]{12}")
_TABLE = (*columns.TABLE, "host_id")
_SEAT = (*columns.SEAT, "table_id", "owner_id", "controller_id")
# The last condition lets the database use the partial index.
_APPLIED = (
    f"SELECT 1 FROM {sql.name_of(Step)} "
    "WHERE table_id = %s AND seat = %s AND action_id = %s AND action_id > ''"
)


def load(table_id: str, *, lock: bool = False) -> TableState:
    """Returns a table's current state, from the cache if the stored version still matches."""
    if (known := cache.cached(table_id)) and known.game in catalog.LISTINGS:
        stored = sql.select(Table, ("version",), "id", [table_id], lock=lock)
        if stored == [{"version": known.version}]:
            return known
    loaded = _load([table_id], lock=lock) if _ID.fullmatch(table_id) else []
    # An added game may have been taken off the site.
    if not loaded or loaded[0].game not in catalog.LISTINGS:
        raise no_such_table()
    if not connection.in_atomic_block:
        cache.cache_table(loaded[0])
    return loaded[0]


def load_many(table_ids: list[str]) -> list[TableState]:
    """Reads several tables, and returns them in the order asked for."""
    return sorted(_load(table_ids, lock=False), key=lambda table: table_ids.index(table.id))


def prefetch(table_ids: list[str]) -> None:
    """Reads tables into the cache together, before they are changed one by one."""
    for table in _load(table_ids, lock=False):
        cache.cache_table(table)


def was_applied(table_id: str, seat: int, action_id: str) -> bool:
    """Whether this seat has already made a move with this id."""
    return bool(sql.run(_APPLIED, [table_id, seat, action_id]))


def _load(table_ids: list[str], *, lock: bool) -> list[TableState]:
    # No joins: PostgreSQL re-checks one after waiting for a lock, and may then drop the row.
    tables = {row["id"]: row for row in sql.select(Table, _TABLE, "id", table_ids, lock=lock)}
    seats = sorted(sql.select(Seat, _SEAT, "table_id", tables), key=itemgetter("number"))
    named = {row["host_id"] for row in tables.values()}
    named |= {seat[role] for seat in seats for role in ("owner_id", "controller_id")}
    people = {row["id"]: Person(**row) for row in sql.select(Player, columns.PERSON, "id", named)}

    for row in tables.values():
        row.update(host=people[row.pop("host_id")], seats=(), invited=())
    for seat in seats:
        row = tables[seat.pop("table_id")]
        owner, controller = people[seat.pop("owner_id")], people[seat.pop("controller_id")]
        row["seats"] += (SeatState(owner=owner, controller=controller, **seat),)
    invitations = sql.select(Invitation, ("table_id", "player_id"), "table_id", tables)
    for invitation in sorted(invitations, key=itemgetter("player_id")):
        tables[invitation["table_id"]]["invited"] += (invitation["player_id"],)
    return [_with_current_snapshot(TableState(**row)) for row in tables.values()]


def _with_current_snapshot(table: TableState) -> TableState:
    """Rebuilds a snapshot in an older schema from the steps, of which it is only a cache.

    If the game fails at that, the table still loads, so that it can be listed and paused.
    """
    with suppress(GameFault, Refusal):
        if table.snapshot and table.snapshot["schema"] != table.rules.snapshot_schema:
            return replace(table, snapshot=_replayed(table).snapshot())
    return table


def _replayed(table: TableState) -> Match:
    stored = Step.objects.filter(table=table.id, number__lte=table.step_count).order_by("number")
    steps = map(STEP_CODEC.validate_python, stored.values_list("body", flat=True))
    *_, (match, _events) = replay(table.rules, table.seat_count, table.options, table.chance, steps)
    return match
