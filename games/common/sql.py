"""Builds and runs plain SQL, on SQLite and PostgreSQL alike, for the statements of every move.

Building those in the ORM costs more than running them. Use the ORM for everything else. Names come
from the models, and values always travel as parameters. The ORM's defaults and conversions do not
apply here, so an insert that omits a column, or a column of an unsupported type, is an error.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache, lru_cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.models import (
    BooleanField,
    CharField,
    DateTimeField,
    Field,
    ForeignKey,
    IntegerField,
    JSONField,
    Model,
    TextField,
)
from pydantic_core import from_json, to_json

Row = dict[str, Any]

# The types that both drivers, or else this module, can convert.
_SUPPORTED = (BooleanField, CharField, DateTimeField, IntegerField, JSONField, TextField)


@dataclass(frozen=True)
class Insert:
    """A row to insert. It must give every column but an automatic primary key."""

    model: type[Model]
    row: Row
    # A unique key. A row that already has this one is overwritten.
    replacing: tuple[str, ...] = ()


def run(statement: str, values: Sequence[Any]) -> list[tuple[Any, ...]]:
    """Runs a statement, and returns its rows. PostgreSQL prepares it, so keep its text fixed."""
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
    """Turns `%s` into `$1`, `$2` and so on. psycopg would not cache this for a long statement."""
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
    """Returns the rows whose `key` is among these values, in no order."""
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
    """Turns a driver's tuples into rows, with JSON parsed and times in UTC."""
    rows = [dict(zip(columns, values, strict=True)) for values in found]
    for column, decode in _decoders(model, columns):
        for row in rows:
            if row[column] is not None:
                row[column] = decode(row[column])
    return rows


def update_then_insert(
    model: type[Model], row_id: object, version: int, changed: Row, inserts: Sequence[Insert]
) -> bool:
    """Updates a row and inserts others atomically. Returns False if its version has changed."""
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
    _check_types(model, columns)
    settings = ", ".join(f'"{column}" = %s' for column in columns)
    return f'UPDATE {name_of(model)} SET {settings} WHERE "id" = %s AND "version" = %s'


@cache
def _insert(model: type[Model], columns: tuple[str, ...], key: tuple[str, ...], when: str) -> str:
    _check_types(model, columns)
    if missing := {name for name, f in _fields(model).items() if not f.auto_created} - {*columns}:
        raise TypeError(f"An insert into {model.__name__} must give {', '.join(sorted(missing))}.")
    statement = f"INSERT INTO {name_of(model)} ({_names(columns)}) SELECT {_marks(columns)} {when}"
    rest = ", ".join(f'"{c}" = EXCLUDED."{c}"' for c in columns if c not in key)
    return f"{statement} ON CONFLICT ({_names(key)}) DO UPDATE SET {rest}" if key else statement


def _in_one_statement(update: str, shapes: Sequence[Any]) -> str:
    """Joins the update and inserts in one statement, which is atomic and takes one round trip."""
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


def _check_types(model: type[Model], columns: Sequence[str]) -> None:
    """Refuses a column whose values only the ORM could convert, such as a UUID or a duration."""
    for column in columns:
        field = _fields(model)[column]
        if not isinstance(
            field.target_field if isinstance(field, ForeignKey) else field, _SUPPORTED
        ):
            raise TypeError(f"Plain SQL cannot convert {field}, a {type(field).__name__}.")


@cache
def _json_columns(model: type[Model]) -> frozenset[str]:
    return frozenset(name for name, field in _fields(model).items() if isinstance(field, JSONField))


@cache
def _decoders(
    model: type[Model], columns: tuple[str, ...]
) -> list[tuple[str, Callable[[Any], object]]]:
    """Returns a converter for each JSON or time column. The drivers convert the other types."""
    _check_types(model, columns)
    fields = _fields(model)
    return [
        (column, from_json if isinstance(fields[column], JSONField) else _in_utc)
        for column in columns
        if isinstance(fields[column], JSONField | DateTimeField)
    ]


def _in_utc(moment: datetime) -> datetime:
    """Marks a naive time as UTC, since SQLite keeps no time zone."""
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
