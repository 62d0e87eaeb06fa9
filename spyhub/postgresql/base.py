"""Fits each connection to what is at its other end: PostgreSQL itself, or a pooler.

A pooler such as PgBouncer may give each transaction to another session, and refuses settings in
the startup packet. So behind one, settings are made for each transaction, and nothing is prepared.
"""

from collections.abc import Callable
from typing import Any

import psycopg
from django.db import transaction
from django.db.backends.postgresql import base
from psycopg.pq import TransactionStatus

from spyhub.postgresql.watchdog import Watchdog

# Each setting's unsafe value, and what takes its place. Any other is the operator's, and stays.
_SAFE_SETTINGS = {
    "lock_timeout": ("0", "15s"),
    # An answered move must be on disk.
    "synchronous_commit": ("off", "local"),
}
# Of the rest, some cannot be run in a transaction.
_QUERIES = ("SELECT", "INSERT", "UPDATE", "DELETE", "WITH", "(")

_watchdog = Watchdog()


class Connection(psycopg.Connection[Any]):
    has_own_session = True
    # What begins each transaction, behind a pooler.
    preamble = ""

    def configure(self) -> None:
        """Finds out whether a pooler is in between, and corrects any unsafe settings."""
        _watchdog.track(self)
        asked = ", ".join(f"current_setting('{name}')" for name in _SAFE_SETTINGS)
        [(process, *values)] = self.execute(f"SELECT pg_backend_pid(), {asked}").fetchall()
        # A pooler has no one process to name when a client connects, so it makes a number up.
        self.has_own_session = process == self.info.backend_pid
        wanted = "".join(
            f"SET {'SESSION' if self.has_own_session else 'LOCAL'} {name} = '{safe}';"
            for (name, (unsafe, safe)), value in zip(_SAFE_SETTINGS.items(), values, strict=True)
            if value == unsafe
        )
        if not self.has_own_session:
            self.preamble, self.prepare_threshold = wanted, None
        elif wanted:
            self.execute(wanted)


class DatabaseWrapper(base.DatabaseWrapper):
    pool: Any
    _generation = 0

    def __init__(self, settings_dict: dict[str, Any], *args: Any) -> None:
        super().__init__(settings_dict, *args)
        settings_dict["OPTIONS"]["pool"]["connection_class"] = Connection
        self.execute_wrappers.append(self._with_preamble)

    def _configure_connection(self, connection: Connection) -> Any:
        connection.configure()
        return super()._configure_connection(connection)  # type: ignore[misc]

    def watch_for_outages(self) -> None:
        """Makes a hanging database an error from now on. Commands skip this, and wait."""
        _watchdog.start(self.pool)

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if _watchdog.database_is_silent:
            raise psycopg.OperationalError("PostgreSQL is not answering")
        self._generation = _watchdog.generation
        return super().get_new_connection(conn_params)

    def discard_if_stale(self) -> None:
        """Closes this connection if another has broken since it opened, as it likely has too."""
        if self.connection is not None and self._generation != _watchdog.generation:
            self.connection.close()
            self.close()

    def release(self, *, keep: bool) -> None:
        """Returns the connection to the pool. Behind a pooler, others may be waiting for it."""
        if self.connection is None:
            return
        broken = self.connection.broken
        if broken or not (keep and (self.connection.has_own_session or self.in_atomic_block)):
            self.close()
        if broken:
            _watchdog.generation += 1
            self.pool.check()

    def chunked_cursor(self) -> Any:
        """Uses a plain cursor behind a pooler, where a server-side one needs a transaction."""
        self.ensure_connection()
        if self.connection.has_own_session or self.in_atomic_block:
            return super().chunked_cursor()
        return self.cursor()

    def _with_preamble(
        self, execute: Callable[..., Any], sql: str, params: Any, many: bool, context: Any
    ) -> Any:
        """Behind a pooler, sends the safe settings at the start of each transaction."""
        link = self.connection
        if not link or not link.preamble or link.info.transaction_status != TransactionStatus.IDLE:
            return execute(sql, params, many, context)
        if many or not link.autocommit:
            with transaction.atomic(self.alias, savepoint=False):
                with self.wrap_database_errors:
                    link.execute(link.preamble)
                return execute(sql, params, many, context)
        if not sql.startswith(_QUERIES):
            return execute(sql, params, many, context)
        # Statements that are sent together are one transaction, and one trip.
        cursor = execute(link.preamble + sql, params, many, context)
        while cursor.nextset():
            pass
        return cursor
