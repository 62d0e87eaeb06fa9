"""A site on SQLite backs itself up, daily and before migrating, and keeps the last few of each."""

import logging
import subprocess
import sys
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.utils import timezone

from games.tables.models import Job
from games.tables.work import jobs
from spyhub.operations.backups import archive, saving
from spyhub.operations.schema import Schema

logger = logging.getLogger(__name__)

_DAILY, _UPGRADE = "daily", "before-upgrade"
_KEPT = {_DAILY: 7, _UPGRADE: 3}
_DAY = timedelta(days=1)
_AFTER_STARTING = timedelta(minutes=10)


class BackupFailed(OSError):
    pass


def before_upgrade(schema: Schema) -> None:
    # Named for the schema, so that an upgrade which fails at every restart evicts nothing.
    path = _new_file(_UPGRADE, f"{len(schema.applied):04}")
    saving.back_up(path)
    _prune(_UPGRADE)
    logger.info("Backed up to %s before migrating", path)


def begin_daily() -> None:
    """Goes by the files, so that neither a restart nor a restore puts a backup off."""
    if connection.vendor == "sqlite":
        soon, last = timezone.now() + _AFTER_STARTING, last_daily()
        jobs.schedule(DAILY_JOB, "", max(soon, last + _DAY) if last else soon)


def last_daily() -> datetime | None:
    files = _kept(_DAILY)
    return datetime.fromtimestamp(files[-1].stat().st_mtime, UTC) if files else None


def _back_up_daily(job: Job) -> datetime | None:
    if connection.vendor != "sqlite":  # the job came along in a restore
        return None
    path = _new_file(_DAILY, f"{timezone.now():%Y-%m-%d}")
    # In a process of its own, since a thread would compete with moves for the interpreter.
    command = [sys.executable, "-P", "-m", "spyhub", "backup", str(path)]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    if done.returncode:
        raise BackupFailed(done.stderr.strip().rpartition("\n")[2] or "it was stopped")
    _prune(_DAILY)
    logger.info("Backed up to %s", path)
    return timezone.now() + _DAY


def _folder() -> Path:
    return Path(settings.DATA_DIR) / "backups"


def _new_file(kind: str, label: str) -> Path:
    try:
        _folder().mkdir(mode=0o700, exist_ok=True)
    except OSError as error:
        raise CommandError(f"cannot make the folder {_folder()}: {error.strerror}.") from error
    return _folder() / f"{kind}-{label}.backup"


def _kept(kind: str) -> list[Path]:
    """The oldest first."""
    return sorted(_folder().glob(f"{kind}-*.backup"), key=lambda file: file.stat().st_mtime)


def _prune(kind: str) -> None:
    for file in _kept(kind)[: -_KEPT[kind]]:
        file.unlink()
    for draft in _folder().glob(f".*{archive.DRAFT_SUFFIX}"):
        if time.time() - draft.stat().st_mtime > _DAY.total_seconds():
            draft.unlink()


DAILY_JOB = jobs.JobKind("backup", _back_up_daily, lease=timedelta(hours=1))
