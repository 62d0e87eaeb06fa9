"""A site backs itself up, daily and before migrating, and keeps the last few of each.

The files go to the data folder of whichever process does the work.
"""

import logging
import re
import subprocess
import sys
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.conf import settings
from django.core.files import locks
from django.core.management import CommandError
from django.utils import timezone

from games.jobs import queue
from games.jobs.kinds import JobKind, Queue
from games.jobs.models import Job
from spyhub.operations.backups import archive, saving
from spyhub.operations.database_files import database_suffix
from spyhub.operations.schema import Schema

logger = logging.getLogger(__name__)

_DAILY, _UPGRADE = "daily", "before-upgrade"
_KEPT = {_DAILY: 7, _UPGRADE: 3}
_DAY = timedelta(days=1)
_AFTER_STARTING = timedelta(minutes=10)


class BackupFailed(OSError):
    pass


def before_upgrade(schema: Schema) -> None:
    """Backs up a database that is about to be migrated."""
    # Named for the schema, so that an upgrade which fails at every restart evicts nothing.
    path = _new_file(_UPGRADE, f"{len(schema.applied):04}")
    saving.back_up(path)
    _prune(_UPGRADE, path)
    logger.info("Backed up to %s before migrating", path)


def begin_daily() -> None:
    """Schedules the next daily backup by the last file's age, so no restart puts it off."""
    now, last = timezone.now(), last_daily()
    soon = now + _AFTER_STARTING
    queue.schedule(DAILY_JOB, "", max(soon, min(last, now) + _DAY) if last else soon)


def last_daily() -> datetime | None:
    files = _kept(_DAILY)
    return _written_at(files[-1]) if files else None


def _back_up_daily(job: Job) -> datetime:
    """Writes today's backup, unless it exists.

    The job can be handed out again while it runs: its lease may end, or a starting server may
    schedule it afresh.
    """
    path = _new_file(_DAILY, f"{timezone.now():%Y-%m-%d}")
    with (Path(settings.DATA_DIR) / f"backup{database_suffix()}.lock").open("a") as lock:
        if not locks.lock(lock, locks.LOCK_EX | locks.LOCK_NB):
            raise BackupFailed("the last daily backup is still being written")
        if not path.exists():
            _back_up_in_a_process(path)
            _prune(_DAILY, path)
            logger.info("Backed up to %s", path)
    now = timezone.now()
    return max(min(_written_at(path), now) + _DAY, now + _AFTER_STARTING)


def _back_up_in_a_process(path: Path) -> None:
    """Runs `spyhub backup`. A thread would compete with moves and timers for the interpreter."""
    command = [sys.executable, "-P", "-m", "spyhub", "backup", str(path)]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, errors="replace")
    if done.returncode:
        raise BackupFailed(done.stderr.strip().rpartition("\n")[2] or "it was stopped")


def _folder() -> Path:
    return Path(settings.DATA_DIR) / "backups"


def _new_file(kind: str, label: str) -> Path:
    try:
        _folder().mkdir(mode=0o700, exist_ok=True)
    except OSError as error:
        raise CommandError(f"cannot make the folder {_folder()}: {error.strerror}.") from error
    return _folder() / f"{kind}-{label}{database_suffix()}.backup"


def _written_at(file: Path) -> datetime:
    return datetime.fromtimestamp(file.stat().st_mtime, UTC)


def _kept(kind: str) -> list[Path]:
    """Returns this database's backups of that kind, the oldest first."""
    ours = re.compile(rf"{kind}-[0-9-]+{re.escape(database_suffix())}\.backup")
    files = [file for file in _folder().glob("*.backup") if ours.fullmatch(file.name)]
    return sorted(files, key=_written_at)


def _prune(kind: str, newest: Path) -> None:
    """Deletes old backups and drafts. After the clock is set back, `newest` looks the oldest."""
    older = [file for file in _kept(kind) if file != newest]
    for file in older[: 1 - _KEPT[kind]]:
        file.unlink()
    for draft in _folder().glob(f".*{archive.DRAFT_SUFFIX}"):
        if time.time() - draft.stat().st_mtime > _DAY.total_seconds():
            draft.unlink()


DAILY_JOB = JobKind("backup", Queue.MAINTENANCE, _back_up_daily, lease=timedelta(hours=1))
