"""Keeps this site's Redis keys apart from those of any other site on the same Redis server."""

import hashlib
from functools import cache
from pathlib import Path

from django.conf import settings
from django.db import connection
from redis.connection import parse_url

_POSTGRESQL_IDENTITY = """
    SELECT system_identifier, oid FROM pg_control_system(), pg_database
    WHERE datname = current_database()
"""


@cache
def site_namespace() -> str:
    """A prefix for channels, queues and cache keys. The first call may query the database.

    Redis's pub/sub ignores database numbers, and a restored copy has its original's rows and
    secret key. So this comes from where the rows are kept, however a URL spells that.
    """
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(_POSTGRESQL_IDENTITY)
            database = cursor.fetchone()
    else:
        file = Path(connection.settings_dict["NAME"]).stat()
        database = (file.st_dev, file.st_ino)
    number = parse_url(settings.REDIS_URL).get("db", 0)  # type: ignore[no-untyped-call]
    return f"spyhub-{hashlib.sha256(repr((number, database)).encode()).hexdigest()[:12]}"
