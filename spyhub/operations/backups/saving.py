"""Writes every table as it stood at one moment, and holds up no move."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.db import connection, transaction
from django.db.models import Field, JSONField, Model, TextField
from django.db.models.functions import Cast
from django.utils import timezone

from spyhub import environment
from spyhub.operations.backups import archive, secret_keys, sequences
from spyhub.operations.schema import Schema, reach_database


def back_up(path: Path) -> int:
    """Backs up the site, and returns the number of rows.

    It need not be migrated to this release.
    """
    reach_database()
    try:
        target = _checked(path)
        with _snapshot():
            schema = Schema()
            if not schema.applied:
                raise CommandError(
                    "this database holds no site. Use the server's SPYHUB_DATA_DIR or DATABASE_URL."
                )
            header = archive.Header(
                made_at=timezone.now(),
                migrations=schema.applied,
                secret_key=secret_keys.generated(),
                key_fingerprint=secret_keys.fingerprint(),
            )
            return archive.write(target, header, map(_contents, schema.models().values()))
    except OSError as error:
        raise CommandError(f"cannot write the backup {path}: {error.strerror}.") from error


def stored_fields(model: type[Model]) -> "dict[str, Field[Any, Any]]":
    fields = model._meta.local_concrete_fields
    return {str(field.column): field for field in fields if not getattr(field, "generated", False)}


def _checked(path: Path) -> Path:
    """Resolves the backup's path, and refuses one that is not a file or is the site's own."""
    target = path.resolve()
    if target.exists() and not target.is_file():
        raise CommandError(f"{path} is not a file. Name a file to write the backup to.")
    own = [settings.DATA_DIR / environment.SECRET_KEY_FILE]
    if connection.vendor == "sqlite":
        own += [Path(f"{connection.settings_dict['NAME']}{end}") for end in ("", "-wal", "-shm")]
    if target in [file.resolve() for file in own]:
        raise CommandError(f"{path} is part of the site itself. Name another file.")
    return target


@contextmanager
def _snapshot() -> Iterator[None]:
    """A read-only transaction that sees the database at one moment, and blocks no writer."""
    if connection.vendor == "postgresql":
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield
        return
    # Straight to the driver: `atomic` would join the writers' line and lock out every move.
    driver = connection.connection
    driver.execute("BEGIN DEFERRED")
    try:
        yield
    finally:
        driver.rollback()


def _contents(model: type[Model]) -> tuple[archive.Section, Iterator[archive.Row]]:
    fields = stored_fields(model)
    # JSON travels as its text, which is quicker, and keeps JSON's null apart from SQL's.
    values = [
        Cast(field.attname, TextField()) if isinstance(field, JSONField) else field.attname
        for field in fields.values()
    ]
    section = archive.Section(
        table=model._meta.db_table, columns=list(fields), last_id=sequences.last_id(model)
    )
    return section, model._base_manager.order_by().values_list(*values).iterator(1000)
