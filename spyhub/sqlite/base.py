"""Makes this process's writers wait in line.

SQLite has a waiting writer poll, ever more slowly, while newcomers walk in. On a busy site some
moves then wait for seconds, and so does the heartbeat, which takes that for downtime.
"""

from collections.abc import Callable
from threading import Event
from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base

from spyhub.sqlite.line import Line

_WRITES = ("BEGIN", "INSERT", "UPDATE", "DELETE")

_line = Line()


class DatabaseWrapper(base.DatabaseWrapper):
    _turn: Event | None = None

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.execute_wrappers.append(self._in_line)

    def _in_line(self, execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        if self._turn or not sql.startswith(_WRITES):
            return execute(sql, *rest)
        self._turn = _line.join(self.settings_dict["OPTIONS"]["timeout"])
        if self._turn is None:
            raise OperationalError("database is locked: waited too long in line")
        try:
            return execute(sql, *rest)
        finally:
            if not self.connection.in_transaction:
                self._leave()

    def _leave(self) -> None:
        if self._turn:
            _line.leave(self._turn)
            self._turn = None

    def commit(self) -> None:
        super().commit()
        self._leave()

    def rollback(self) -> None:
        super().rollback()
        self._leave()

    def close(self) -> None:
        try:
            super().close()
        finally:
            self._leave()
