"""Runs database work for the event loop, on a bounded pool.

Channels' own helper shares one thread among all sockets, so one blocked call would freeze them all.
"""

import asyncio
import logging
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import copy_context
from typing import Concatenate, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from django.db import InterfaceError, OperationalError, connection

from games.engine.refusals import Unavailable
from games.engine.text import phrase as _

P = ParamSpec("P")
T = TypeVar("T")

logger = logging.getLogger(__name__)

_POOL = ThreadPoolExecutor(8, thread_name_prefix="database")
_turnstiles: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()


@contextmanager
def borrowed_connection() -> Iterator[None]:
    """PostgreSQL's goes back to the pool. SQLite's stays open, since opening it is slow."""
    try:
        yield
    finally:
        if connection.vendor == "postgresql":
            _return_to_pool()
        elif connection.errors_occurred:
            connection.close()


def _return_to_pool() -> None:
    broken = connection.connection is not None and connection.connection.broken
    connection.close()
    # Whatever broke this one has usually broken the idle ones too.
    if broken and (pool := getattr(connection, "pool", None)):
        pool.check()


async def in_thread(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    def connected() -> T:
        with borrowed_connection():
            return work(*args, **kwargs)

    try:
        return await asyncio.get_running_loop().run_in_executor(
            _POOL, copy_context().run, connected
        )
    except (OperationalError, InterfaceError) as error:
        logger.error("The database failed: %s", error)
        detail = _("The server cannot reach its database. Try again in a moment.")
        raise Unavailable("unavailable", detail) from error


async def in_turn(
    work: Callable[Concatenate[str, P], T], table_id: str, *args: P.args, **kwargs: P.kwargs
) -> T:
    """Writers to one table queue here, so a locked table holds one thread and not the pool."""
    async with _turnstiles.setdefault(table_id, asyncio.Lock()):
        return await in_thread(work, table_id, *args, **kwargs)
