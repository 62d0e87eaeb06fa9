"""Brings the database up to date, once, however many processes start together."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

import psycopg
from django.conf import settings
from django.core.files import locks
from django.core.management import call_command
from django.db import connection

_ADVISORY_LOCK = int.from_bytes(b"spyhub")


def migrate() -> None:
    with _postgres_lock() if connection.vendor == "postgresql" else _file_lock():
        call_command("migrate", interactive=False, verbosity=0)


@contextmanager
def _postgres_lock() -> Iterator[None]:
    # Outside the pool, which would report a wrong address or password as a timeout.
    with connection.wrap_database_errors:
        holder = psycopg.connect(**connection.get_connection_params(), autocommit=True)
    with holder:
        attempt = "SELECT pg_try_advisory_lock(%s)"
        while holder.execute(attempt, [_ADVISORY_LOCK]).fetchone() != (True,):
            time.sleep(0.2)
        yield


@contextmanager
def _file_lock() -> Iterator[None]:
    with (settings.DATA_DIR / "migration.lock").open("w") as file:
        locks.lock(file, locks.LOCK_EX)
        yield
