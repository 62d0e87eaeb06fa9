"""Brings the database up to date, once, however many processes start together."""

import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from django.conf import settings
from django.core.files import locks
from django.core.management import CommandError, call_command
from django.db import connection

from spyhub.operations.backups import automatic
from spyhub.operations.schema import Schema, unpooled_connection

_ADVISORY_LOCK = int.from_bytes(b"spyhub")


def migrate() -> None:
    """Applies any pending migrations, under the lock and after a backup."""
    with ready_to_migrate():
        apply_all()


def apply_all() -> None:
    call_command("migrate", interactive=False, verbosity=0)


@contextmanager
def ready_to_migrate() -> Iterator[None]:
    """Holds the migration lock, having backed up the site if it has migrations to apply."""
    with migration_lock():
        schema = Schema()
        if schema.applied and schema.is_behind:
            automatic.before_upgrade(schema)
        yield


def migration_lock() -> AbstractContextManager[None]:
    """The lock that lets one process at a time migrate or restore."""
    return _postgres_lock() if connection.vendor == "postgresql" else _file_lock()


@contextmanager
def _postgres_lock() -> Iterator[None]:
    """Takes an advisory lock in an open transaction, which PgBouncer keeps on one session."""
    attempt = f"SELECT pg_try_advisory_xact_lock({_ADVISORY_LOCK})"
    while True:
        with connection.wrap_database_errors, unpooled_connection() as holder, holder.transaction():
            if holder.execute(attempt).fetchone() == (True,):
                holder.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
                yield
                return
        time.sleep(0.2)


@contextmanager
def _file_lock() -> Iterator[None]:
    try:
        file = (settings.DATA_DIR / "migration.lock").open("w")
    except OSError as error:
        message = f"SPYHUB_DATA_DIR: cannot write in {settings.DATA_DIR}: {error.strerror}."
        raise CommandError(message) from error
    with file:
        locks.lock(file, locks.LOCK_EX)
        yield
