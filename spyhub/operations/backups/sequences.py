"""The counters from which tables take their ids."""

from django.db import connection
from django.db.models import Max, Model


def last_id(model: type[Model]) -> int:
    """The highest id that the table has ever given out."""
    if not (field := model._meta.auto_field):
        return 0
    table = model._meta.db_table
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("SELECT max(seq) FROM sqlite_sequence WHERE name = %s", [table])
        else:
            cursor.execute(
                "SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, %s)::regclass)",
                [connection.ops.quote_name(table), field.column],
            )
        return int(cursor.fetchone()[0] or 0)


def continue_after(model: type[Model], last: int) -> None:
    """Makes the table's next id higher than `last`, and than any of its rows'."""
    if not (field := model._meta.auto_field):
        return
    table = model._meta.db_table
    last = max(last, model._base_manager.aggregate(last=Max("pk"))["last"] or 0)
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence (name, seq) VALUES (%s, %s)", [table, last])
        else:
            cursor.execute(
                "SELECT setval(pg_get_serial_sequence(%s, %s), %s, false)",
                [connection.ops.quote_name(table), field.column, last + 1],
            )
