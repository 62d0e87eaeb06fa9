"""Plain statements, made from the models, that run on SQLite and PostgreSQL alike.

For what every move does, where building a query in the ORM costs several times more than running
it. Names come from the models, and values always travel as parameters.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache, lru_cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.models import DateTimeField, Field, JSONField, Model
from pydantic_core import from_json, to_json

Row = dict[str, Any]


@dataclass(frozen=True)
class Insert:
    model: type[Model]
    row: Row
    # A unique key. A row that already has this one is overwritten.
    replacing: tuple[str, ...] = ()


def run(statement: str, values: Sequence[Any]) -> list[tuple[Any, ...]]:
    """For a statement whose text is often the same. Returns its rows, if it gives any."""
    return _execute(statement, values)[0]


def count_changed(statement: str, values: Sequence[Any]) -> int:
    """Runs a write, and returns how many rows it changed. SQLite before 3.35 has no RETURNING."""
    return _execute(statement, values)[1]


def _execute(statement: str, values: Sequence[Any]) -> tuple[list[tuple[Any, ...]], int]:
    database: Any = connections[DEFAULT_DB_ALIAS]
    database.ensure_connection()
    if database.vendor != "postgresql" or not database.connection.has_own_session:
        stored = database.ops.adapt_datetimefield_value
        with database.cursor() as cursor:
            cursor.execute(statement, [stored(v) if type(v) is datetime else v for v in values])
            return cursor.fetchall() if cursor.description else [], cursor.rowcount
    # Django's cursors write the values into the text, so PostgreSQL would plan it every time.
    database.validate_no_broken_transaction()
    with database.wrap_database_errors, database.Database.RawCursor(database.connection) as cursor:
        cursor.execute(_numbered(statement), values, prepare=True)
        return cursor.fetchall() if cursor.rownumber is not None else [], cursor.rowcount


@lru_cache(maxsize=1000)
def _numbered(statement: str) -> bytes:
    """psycopg would do this itself, but afresh each time for a statement of many values."""
    first, *rest = statement.split("%s")
    return (first + "".join(f"${n}{part}" for n, part in enumerate(rest, start=1))).encode()


def select(
    model: type[Model],
    columns: tuple[str, ...],
    key: str,
    among: Collection[str | int],
    *,
    lock: bool = False,
) -> list[Row]:
    """The rows whose `key` is among these values, in no order."""
    if not among:
        return []
    statement = f'SELECT {_names(columns)} FROM {name_of(model)} WHERE "{key}" IN ({_marks(among)})'
    # SQLite needs no row lock: its transaction has locked the whole database.
    if lock and connections[DEFAULT_DB_ALIAS].vendor == "postgresql":
        statement += " FOR NO KEY UPDATE"
    return decoded(model, columns, run(statement, list(among)))


def decoded(
    model: type[Model], columns: tuple[str, ...], found: list[tuple[Any, ...]]
) -> list[Row]:
    rows = [dict(zip(columns, values, strict=True)) for values in found]
    for column, decode in _decoders(model, columns):
        for row in rows:
            if row[column] is not None:
                row[column] = decode(row[column])
    return rows


def update_then_insert(
    model: type[Model], row_id: object, version: int, changed: Row, inserts: Sequence[Insert]
) -> bool:
    """All or nothing, and nothing unless the row still has this version."""
    update = _update(model, tuple(changed))
    values = [*_encoded(model, changed), row_id, version]
    shapes = tuple((each.model, tuple(each.row), each.replacing) for each in inserts)
    if connections[DEFAULT_DB_ALIAS].vendor == "postgresql":
        for each in inserts:
            values += _encoded(each.model, each.row)
        return bool(run(_in_one_statement(update, shapes), values))
    with transaction.atomic(savepoint=False):
        if not count_changed(update, values):
            return False
        for each, shape in zip(inserts, shapes, strict=True):
            run(_insert(*shape, "WHERE true"), _encoded(each.model, each.row))
    return True


@cache
def _update(model: type[Model], columns: tuple[str, ...]) -> str:
    settings = ", ".join(f'"{column}" = %s' for column in columns)
    return f'UPDATE {name_of(model)} SET {settings} WHERE "id" = %s AND "version" = %s'


@cache
def _insert(model: type[Model], columns: tuple[str, ...], key: tuple[str, ...], when: str) -> str:
    statement = f"INSERT INTO {name_of(model)} ({_names(columns)}) SELECT {_marks(columns)} {when}"
    rest = ", ".join(f'"{c}" = EXCLUDED."{c}"' for c in columns if c not in key)
    return f"{statement} ON CONFLICT ({_names(key)}) DO UPDATE SET {rest}" if key else statement


def _in_one_statement(update: str, shapes: Sequence[Any]) -> str:
    """One trip to the database, and one that commits by itself if no transaction is open."""
    parts = (f', "{n}" AS ({_insert(*shape, "FROM updated")})' for n, shape in enumerate(shapes))
    return f"WITH updated AS ({update} RETURNING 1){''.join(parts)} SELECT 1 FROM updated"


def name_of(model: type[Model]) -> str:
    return f'"{model._meta.db_table}"'


def _encoded(model: type[Model], row: Row) -> list[object]:
    json_columns = _json_columns(model)
    return [
        to_json(value).decode() if column in json_columns and value is not None else value
        for column, value in row.items()
    ]


def _names(columns: Sequence[str]) -> str:
    return ", ".join(f'"{column}"' for column in columns)


def _marks(values: Collection[object]) -> str:
    return ", ".join(["%s"] * len(values))


@cache
def _fields(model: type[Model]) -> Mapping[str, "Field[Any, Any]"]:
    return {field.attname: field for field in model._meta.concrete_fields}


@cache
def _json_columns(model: type[Model]) -> frozenset[str]:
    return frozenset(name for name, field in _fields(model).items() if isinstance(field, JSONField))


@cache
def _decoders(
    model: type[Model], columns: tuple[str, ...]
) -> list[tuple[str, Callable[[Any], object]]]:
    """Both drivers give JSON as text, and every other type as Python's own."""
    fields = _fields(model)
    return [
        (column, from_json if isinstance(fields[column], JSONField) else _in_utc)
        for column in columns
        if isinstance(fields[column], JSONField | DateTimeField)
    ]


def _in_utc(moment: datetime) -> datetime:
    """SQLite keeps no time zone."""
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
