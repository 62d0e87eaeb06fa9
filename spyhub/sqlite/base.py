"""Makes this process's writers wait in line, and stops a server whose files turn read-only.

SQLite has a waiting writer poll, ever more slowly, while newcomers walk in. On a busy site some
moves then wait for seconds, and so does the heartbeat, which takes that for downtime.
"""

import os
import time
from collections.abc import Callable
from pathlib import Path
from threading import Event
from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base

from spyhub.sqlite.fair_lock import FairLock

_WRITES = ("BEGIN", "INSERT", "UPDATE", "DELETE")
_RECHECK_SECONDS = 0.25

_write_lock = FairLock()


class _Files:
    """What is known of the database's files, to all of this process's connections."""

    watched = False
    writable_at = 0.0


class DatabaseWrapper(base.DatabaseWrapper):
    _ticket: Event | None = None

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.execute_wrappers.append(self._with_write_lock)

    def watch_for_outages(self) -> None:
        """Makes read-only files an error from now on. Commands skip this: they may only read."""
        _Files.watched = True

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        self._require_writable()
        return super().get_new_connection(conn_params)

    def _require_writable(self) -> None:
        """Raises if a file is read-only, so that the heartbeat stops and no timer runs out.

        Left to SQLite, open connections would write on, and new ones would be read-only for as long
        as they lived.
        """
        if not _Files.watched:
            return
        name = self.settings_dict["NAME"]
        for path in (Path(name).parent, name, f"{name}-wal", f"{name}-shm"):
            if not os.access(path, os.W_OK) and os.access(path, os.F_OK):
                _Files.writable_at = 0.0
                raise OperationalError(f"{path} is read-only")
        _Files.writable_at = time.monotonic()

    def _with_write_lock(self, execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        """Takes the write lock before a writing statement, until its transaction ends."""
        if self._ticket or not sql.startswith(_WRITES):
            return execute(sql, *rest)
        if time.monotonic() - _Files.writable_at > _RECHECK_SECONDS:
            self._require_writable()
        self._ticket = _write_lock.acquire(self.settings_dict["OPTIONS"]["timeout"])
        if self._ticket is None:
            raise OperationalError("database is locked: waited too long in line")
        try:
            return execute(sql, *rest)
        finally:
            if not self.connection.in_transaction:
                self._release_write_lock()

    def _release_write_lock(self) -> None:
        if self._ticket:
            _write_lock.release(self._ticket)
            self._ticket = None

    def commit(self) -> None:
        super().commit()
        self._release_write_lock()

    def rollback(self) -> None:
        super().rollback()
        self._release_write_lock()

    def close(self) -> None:
        try:
            super().close()
        finally:
            self._release_write_lock()
