"""Checks the database, Redis, and that something is running jobs."""

import secrets
import shutil
import time
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import DatabaseError, connection
from django.db.models import F
from django.utils import timezone
from redis import Redis, RedisError

from games.jobs import queue
from games.jobs.kinds import JobKind, Queue
from games.jobs.models import Job
from games.tables.models import Heartbeat
from games.tables.services import heartbeat
from spyhub.operations.doctor.errors import CheckFailed
from spyhub.operations.schema import Schema, reach_database

PROBE_JOB = JobKind("probe", Queue.TIMERS, lambda job: None)

_PATIENCE_SECONDS = 5
_LEAST_FREE_BYTES = 100_000_000


def database() -> str:
    on_sqlite, name = connection.vendor == "sqlite", connection.settings_dict["NAME"]
    try:
        reach_database()
        schema = Schema()
        if not schema.applied:
            remedy = "Run `spyhub serve` once, or use the server's SPYHUB_DATA_DIR or DATABASE_URL."
            raise CheckFailed(f"{name} holds no site", remedy)
        if schema.is_behind:
            remedy = "Restart the server, or run `spyhub migrate`."
            raise CheckFailed(f"{name} has not been migrated to this release", remedy)
        Heartbeat.objects.update(at=F("at"))
    except CommandError as error:
        raise CheckFailed(
            "cannot be used", "See Rolling back in docs/operating.md.", error
        ) from error
    except DatabaseError as error:
        remedy = (
            f"Check that this user may write {name} and its folder, and that the disk has room."
            if on_sqlite
            else "Start PostgreSQL, and check DATABASE_URL's host, port, name, user and password."
        )
        raise CheckFailed("cannot be used", remedy, error) from error
    if on_sqlite and shutil.disk_usage(Path(name).parent).free < _LEAST_FREE_BYTES:
        raise CheckFailed(
            f"under 100 MB is free beside {name}", "Make room, or moves will be refused."
        )
    if not on_sqlite and not _postgres_syncs():
        raise CheckFailed(
            "has fsync off, so a power cut may corrupt it", "Set fsync = on in PostgreSQL."
        )
    return f"{connection.display_name} at {name} is up to date, and takes writes."


def _postgres_syncs() -> bool:
    """Whether the server has fsync on. Unlike synchronous_commit, a client cannot set it."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT current_setting('fsync')")
        return bool(cursor.fetchone()[0] == "on")


def redis() -> str:
    if not settings.REDIS_URL:
        return "none is set, so one server does everything."
    try:
        with Redis.from_url(settings.REDIS_URL, socket_timeout=2, socket_connect_timeout=2) as link:
            link.set("spyhub-doctor", 1, ex=1)
    except (RedisError, ValueError, TypeError) as error:
        remedy = "Start Redis, check that it has memory to spare, and check REDIS_URL."
        raise CheckFailed("cannot be used", remedy, error) from error
    return "it takes writes."


def worker() -> str:
    """Sets a real job, and waits for it to be done."""
    try:
        reach_database()
        if not settings.REDIS_URL and not heartbeat.is_fresh():
            return "none is needed. The server runs timers and bots, once you start it."
        done = _probe_is_run()
    except DatabaseError as error:
        raise CheckFailed("cannot be checked without the database", "Mend that first.") from error
    if done:
        return f"{'a worker' if settings.REDIS_URL else 'the server'} ran a trial job."
    raise CheckFailed(
        f"nothing ran a trial job within {_PATIENCE_SECONDS} s, so bots and timers are waiting",
        "Run `spyhub worker` with the same DATABASE_URL and REDIS_URL. If one runs, read its log."
        if settings.REDIS_URL
        else "If the server has REDIS_URL, set it here too. Otherwise read its log and restart it.",
    )


def _probe_is_run() -> bool:
    subject, deadline = secrets.token_hex(8), time.monotonic() + _PATIENCE_SECONDS
    probe = Job.objects.filter(scope="", kind=PROBE_JOB.name, subject=subject)
    queue.schedule(PROBE_JOB, subject, timezone.now())
    while probe.exists() and time.monotonic() < deadline:
        time.sleep(0.1)
    left, _kinds = probe.delete()
    return not left
