"""Refuses a second server on one database, unless Redis joins them.

Without Redis, servers would not hear of each other's moves and chat, nor share rate limits.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.files import locks
from django.core.management import CommandError
from django.db import connection

from games.tables.models import Heartbeat
from games.tables.services import heartbeat
from spyhub.operations.database_files import database_suffix
from spyhub.operations.schema import reach_database

_REMEDY = "Stop it first, or give every server the same REDIS_URL to run several."


@contextmanager
def hold() -> Iterator[None]:
    """Locks a file in the data folder. The system frees the lock however the process ends."""
    folder, suffix = settings.DATA_DIR, database_suffix()
    try:
        file = (folder / f"server{suffix}.lock").open("a")
    except OSError as error:
        message = f"SPYHUB_DATA_DIR: cannot write in {folder}: {error.strerror}."
        raise CommandError(message) from error
    with file:
        kind = locks.LOCK_SH if settings.REDIS_URL else locks.LOCK_EX
        if not locks.lock(file, kind | locks.LOCK_NB):
            raise CommandError(f"another server is already running on {folder}. {_REMEDY}")
        # A database that is named by DATABASE_URL can be reached from other folders and machines.
        if suffix and not settings.REDIS_URL and a_server_is_running():
            raise CommandError(f"another server is already running on this database. {_REMEDY}")
        yield


def a_server_is_running() -> bool:
    """Watches the heartbeat for a moment, since a server that has just stopped left a fresh one."""
    reach_database()
    has_table = Heartbeat._meta.db_table in connection.introspection.table_names()
    if not (has_table and heartbeat.is_fresh()):
        return False
    before = Heartbeat.objects.values_list("at").first()
    time.sleep(1.5 * heartbeat.INTERVAL.total_seconds())
    return Heartbeat.objects.values_list("at").first() != before
