"""No power is cut here, and this is no Mac, so these hold the settings to their makers' manuals."""

import fcntl
import os
import sys

from django.db.utils import ConnectionHandler

from spyhub import environment


def test_sqlite_flushes_the_drive_at_every_commit_and_checkpoint(tmp_path, django_db_blocker):
    """sqlite.org/pragma.html: F_FULLFSYNC is off by default, and synchronous 2 is FULL."""
    database = ConnectionHandler({"default": environment.database(tmp_path)})["default"]
    wanted = {"journal_mode": "wal", "synchronous": 2, "fullfsync": 1, "checkpoint_fullfsync": 1}

    with django_db_blocker.unblock(), database.temporary_connection() as cursor:
        assert {name: cursor.execute(f"PRAGMA {name}").fetchone()[0] for name in wanted} == wanted


def test_on_macos_a_new_secret_key_and_its_name_reach_the_drive(tmp_path, monkeypatch):
    """Apple's fsync(2): only F_FULLFSYNC, which is 51, empties the drive's own cache."""
    flushed = []
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(
        fcntl, "fcntl", lambda fd, what: flushed.append((os.fstat(fd).st_ino, what))
    )

    environment.secret_key(tmp_path)

    assert flushed == [(path.stat().st_ino, 51) for path in (tmp_path / "secret-key", tmp_path)]
