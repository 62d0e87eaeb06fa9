"""Plain statements, made from the models, that run on SQLite and PostgreSQL alike.

For what every move does, where building a query in the ORM costs several times more than running
it. Names come from the models, and values always travel as parameters.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from datetime import UTC, datetime
from functools import cache
from typing import Any

from django.db import connection
from django.db.models import DateTimeField, Field, JSONField, Model
from pydantic_core import from_json

Row = dict[str, Any]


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
    with connection.cursor() as cursor:
        # SQLite needs no row lock: its transaction has locked the whole database.
        if lock and cursor.db.features.has_select_for_update:
            statement += " FOR NO KEY UPDATE"
        cursor.execute(statement, list(among))
        rows = [dict(zip(columns, values, strict=True)) for values in cursor.fetchall()]
    for column, decode in _decoders(model, columns):
        for row in rows:
            if row[column] is not None:
                row[column] = decode(row[column])
    return rows


def finds_a_row(statement: str, *values: str | int) -> bool:
    with connection.cursor() as cursor:
        cursor.execute(statement, values)
        return cursor.fetchone() is not None


def update(model: type[Model], row_id: object, changed: Row) -> None:
    settings = ", ".join(f'"{column}" = %s' for column in changed)
    statement = f'UPDATE {name_of(model)} SET {settings} WHERE "id" = %s'
    _write(model, statement, [*changed.items(), ("id", row_id)])


def insert(row: Model, *, replacing: Sequence[str] = ()) -> None:
    """`replacing` names a unique key. A row that already has this one is overwritten."""
    model = type(row)
    columns = [column for column in _fields(model) if column != "id"]
    statement = f"INSERT INTO {name_of(model)} ({_names(columns)}) VALUES ({_marks(columns)})"
    if replacing:
        rest = ", ".join(f'"{c}" = EXCLUDED."{c}"' for c in columns if c not in replacing)
        statement += f" ON CONFLICT ({_names(replacing)}) DO UPDATE SET {rest}"
    _write(model, statement, [(column, getattr(row, column)) for column in columns])


def name_of(model: type[Model]) -> str:
    return f'"{model._meta.db_table}"'


def _write(model: type[Model], statement: str, values: Iterable[tuple[str, object]]) -> None:
    fields = _fields(model)
    with connection.cursor() as cursor:
        cursor.execute(statement, [fields[c].get_db_prep_save(v, cursor.db) for c, v in values])


def _names(columns: Iterable[str]) -> str:
    return ", ".join(f'"{column}"' for column in columns)


def _marks(values: Collection[object]) -> str:
    return ", ".join(["%s"] * len(values))


@cache
def _fields(model: type[Model]) -> Mapping[str, "Field[Any, Any]"]:
    return {field.attname: field for field in model._meta.concrete_fields}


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
