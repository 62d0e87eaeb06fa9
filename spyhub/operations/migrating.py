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
    with ready_to_migrate():
        apply_all()


def apply_all() -> None:
    call_command("migrate", interactive=False, verbosity=0)


@contextmanager
def ready_to_migrate() -> Iterator[None]:
    with alone():
        schema = Schema()
        if schema.applied and schema.is_behind:
            automatic.before_upgrade(schema)
        yield


def alone() -> AbstractContextManager[None]:
    return _postgres_lock() if connection.vendor == "postgresql" else _file_lock()


@contextmanager
def _postgres_lock() -> Iterator[None]:
    with unpooled_connection() as holder:
        attempt = "SELECT pg_try_advisory_lock(%s)"
        while holder.execute(attempt, [_ADVISORY_LOCK]).fetchone() != (True,):
            time.sleep(0.2)
        yield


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
