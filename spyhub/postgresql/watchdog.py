"""Notices that PostgreSQL has stopped answering, and frees every thread that waits for it.

A server that is frozen closes nothing, and its own timeouts are frozen with it. A limit on each
statement would take a slow one for a hang, so one connection is set aside and pinged instead.
"""

import logging
import selectors
import socket
import time
from contextlib import suppress
from threading import Lock, Thread
from typing import Any

import psycopg
from psycopg_pool import ConnectionPool, PoolTimeout

logger = logging.getLogger(__name__)

_TICK_SECONDS = 0.5
# Counted in ticks, so that time for which this process itself was frozen counts as one.
_TICKS_TO_ANSWER = 8
_SECONDS_TO_CONNECT = 3


class Watchdog:
    def __init__(self) -> None:
        self.database_is_silent = False
        # Rises whenever connections that were opened earlier should no longer be trusted.
        self.generation = 0
        self._guard = Lock()
        self._started = False
        self._sockets: dict[psycopg.Connection[Any], socket.socket] = {}

    def track(self, connection: psycopg.Connection[Any]) -> None:
        """Keeps a duplicate of its socket, since a closed one's number is soon someone else's."""
        with self._guard:
            for closed in [each for each in self._sockets if each.closed]:
                self._sockets.pop(closed).close()
            self._sockets[connection] = socket.socket(fileno=socket.dup(connection.fileno()))

    def start(self, pool: ConnectionPool[Any]) -> None:
        """Starts the pinging thread, once. It never stops, as exit waits for database threads."""
        with self._guard:
            if not self._started:
                self._started = True
                pool.open()
                Thread(target=self._watch, args=[pool], name="watchdog", daemon=True).start()

    def _watch(self, pool: ConnectionPool[Any]) -> None:
        while not pool.closed:
            try:
                with pool.connection(_SECONDS_TO_CONNECT) as connection:
                    self._ping_until_silent(connection)
                    self._disconnect_all()
                    connection.close()
            except PoolTimeout:
                self._disconnect_all()
            except psycopg.Error:
                # Closed from the other end. The next connection will tell if that matters.
                self.generation += 1

    def _ping_until_silent(self, connection: psycopg.Connection[Any]) -> None:
        while _answers(connection):
            if self.database_is_silent:
                self.database_is_silent = False
                logger.info("PostgreSQL is answering again")
            time.sleep(_TICK_SECONDS)

    def _disconnect_all(self) -> None:
        if not self.database_is_silent:
            logger.error("PostgreSQL is not answering, so requests are refused until it does")
        self.database_is_silent = True
        self.generation += 1
        with self._guard:
            for each in self._sockets.values():
                with suppress(OSError):
                    each.shutdown(socket.SHUT_RDWR)


def _answers(connection: psycopg.Connection[Any]) -> bool:
    """Pings the database, and says whether it answered in time."""
    link, ticks = connection.pgconn, 0
    link.send_query(b"SELECT 1")
    with selectors.DefaultSelector() as selector:
        selector.register(link.socket, selectors.EVENT_READ)
        while ticks < _TICKS_TO_ANSWER:
            if not link.is_busy():
                if link.get_result() is None:
                    return True
            elif selector.select(_TICK_SECONDS):
                link.consume_input()
            else:
                ticks += 1
    return False
