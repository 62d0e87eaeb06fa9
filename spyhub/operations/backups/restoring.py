"""Builds the schema that a backup was made in, fills it, and migrates on from there."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from django.core.exceptions import ValidationError
from django.core.management import CommandError
from django.db import DataError, IntegrityError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import JSONField, Model

from spyhub.operations import migrating, server_lock
from spyhub.operations.backups import archive, secret_keys, sequences
from spyhub.operations.backups.saving import stored_fields
from spyhub.operations.schema import Migration, Schema, unknown_among

# What a server writes though nobody has used it.
_BOOKKEEPING = {
    *("auth_permission", "django_content_type", "django_session"),
    *("jobs_failure", "jobs_job", "tables_heartbeat", "tables_outage"),
    # Where the first release kept jobs.
    *("tables_failure", "tables_job"),
}


@dataclass(frozen=True)
class Restored:
    rows: int
    made_at: datetime
    still_to_do: str


def restore(path: Path) -> Restored:
    backup = archive.Reader(path)
    if unknown := unknown_among(backup.header.migrations, MigrationLoader(None)):
        raise CommandError(
            f"{path} was made by a newer SpyHub, or with other SPYHUB_EXTRA_GAMES: "
            f"this one lacks the migration {'.'.join(unknown[0])}."
        )
    with migrating.migration_lock():
        present = Schema().models()
        _require_empty(present)
        # It would go on with its old secret key, and log out everyone who came back.
        if server_lock.a_server_is_running():
            raise CommandError("a server is using this database. Stop it, then restore.")
        # SQLite can alter tables only with its checks off, and cannot turn them off once begun.
        with connection.constraint_checks_disabled(), transaction.atomic():
            _require_empty(present)
            _rebuild(present, backup.header.migrations)
            rows = _fill(backup)
            try:
                still_to_do = secret_keys.adopt(backup.header)
            except OSError as error:
                message = f"SPYHUB_DATA_DIR: cannot keep the secret key: {error.strerror}."
                raise CommandError(message) from error
        migrating.apply_all()
    return Restored(rows, backup.header.made_at, still_to_do)


def _require_empty(models: dict[str, type[Model]]) -> None:
    for table, model in models.items():
        rows = model._base_manager.all()
        # Every site has the bots' players from its first start.
        rows = rows.exclude(kind="bot") if table == "accounts_player" else rows
        if table not in _BOOKKEEPING and rows.exists():
            raise CommandError(
                f"this database is not empty: {table} has rows. "
                "Point SPYHUB_DATA_DIR or DATABASE_URL at a new one."
            )


def _rebuild(present: dict[str, type[Model]], migrations: list[Migration]) -> None:
    """Drops every table, and applies just the migrations that the backup was made with."""
    cascade = " CASCADE" if connection.vendor == "postgresql" else ""
    with connection.cursor() as cursor:
        for table in (*present, MigrationRecorder.Migration._meta.db_table):
            cursor.execute(f"DROP TABLE IF EXISTS {connection.ops.quote_name(table)}{cascade}")
    executor = MigrationExecutor(connection)
    graph, wanted = executor.loader.graph, set(migrations)
    everything = executor.migration_plan(graph.leaf_nodes())
    plan = [step for step in everything if (step[0].app_label, step[0].name) in wanted]
    executor.migrate([], plan)


def _fill(backup: archive.Reader) -> int:
    """Inserts the backup's rows, and returns how many there are."""
    models, count = Schema().models(), 0
    last_ids: dict[str, int] = {}
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            # Adding a foreign key has made it immediate for the rest of this transaction, but
            # the backup may list a row before the one that it points to.
            cursor.execute("SET CONSTRAINTS ALL DEFERRED")
        # A migration may have put rows in, which the backup has too.
        for table in models:
            cursor.execute(f"DELETE FROM {connection.ops.quote_name(table)}")
    try:
        for section, rows in backup.batches():
            last_ids[section.table] = section.last_id
            _insert(models[section.table], section.columns, rows)
            count += len(rows)
        connection.check_constraints()
        for table, model in models.items():
            sequences.continue_after(model, last_ids[table])
    except (KeyError, TypeError, ValueError, OverflowError, ValidationError) as error:
        raise archive.damaged(backup.path) from error
    except (DataError, IntegrityError) as error:
        # Damage can look like this too, and only the rest of the file can tell.
        for _batch in archive.Reader(backup.path).batches():
            pass
        cause = str(error).partition("\n")[0]
        raise CommandError(f"{backup.path} does not fit this database: {cause}") from error
    return count


def _insert(model: type[Model], columns: list[str], rows: list[archive.Row]) -> None:
    """Inserts rows by plain SQL, since `save` would renew timestamps and send signals."""
    known, quote = stored_fields(model), connection.ops.quote_name
    fields = [known[column] for column in columns]
    names, marks = ", ".join(map(quote, columns)), ", ".join(["%s"] * len(columns))
    with connection.cursor() as cursor:
        prepared = [
            [
                value
                if value is None or isinstance(field, JSONField)
                else field.get_db_prep_save(field.to_python(value), cursor.db)
                for field, value in zip(fields, row, strict=True)
            ]
            for row in rows
        ]
        statement = f"INSERT INTO {quote(model._meta.db_table)} ({names}) VALUES ({marks})"
        cursor.executemany(statement, prepared)
