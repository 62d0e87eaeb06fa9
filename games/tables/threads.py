"""Runs database work for the event loop, on a bounded pool.

Channels' own helper shares one thread among all sockets, so one blocked call would freeze them all.
"""

import asyncio
import logging
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import copy_context
from typing import Any, Concatenate, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from django.db import DEFAULT_DB_ALIAS, InterfaceError, OperationalError, connections
from django.utils import translation

from games.engine.refusals import Unavailable
from games.engine.text import phrase as _

P = ParamSpec("P")
T = TypeVar("T")

logger = logging.getLogger(__name__)

_POOL = ThreadPoolExecutor(8, thread_name_prefix="database")
_turnstiles: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
_CANNOT_WRITE = ("disk is full", "no space left", "disk i/o error", "could not extend file")


class _Breaks(threading.local):
    """Whatever breaks one connection has usually broken the idle ones too."""

    in_all = 0
    heeded = 0


_breaks = _Breaks()


@contextmanager
def borrowed_connection(*, keep: bool = False) -> Iterator[None]:
    """PostgreSQL's goes back to the pool unless it is kept. SQLite's is slow to open, so stays."""
    database: Any = connections[DEFAULT_DB_ALIAS]
    if keep and _breaks.heeded != _Breaks.in_all:
        _breaks.heeded = _Breaks.in_all
        if database.connection is not None:
            database.connection.close()
        database.close()
    try:
        yield
    finally:
        if database.vendor == "postgresql" and database.connection is not None:
            broken = database.connection.broken
            if broken or not keep:
                database.close()
            if broken:
                _Breaks.in_all += 1
                database.pool.check()
        elif database.errors_occurred:
            database.close()


def unavailable(error: Exception) -> Unavailable:
    logger.error("The database failed: %s", error)
    if any(sign in str(error).lower() for sign in _CANNOT_WRITE):
        detail = _("The server's disk is full or failing, so nothing was saved. Tell its admin.")
        return Unavailable("disk_full", detail)
    detail = _("The server cannot reach its database. Try again in a moment.")
    return Unavailable("unavailable", detail)


async def on_pool(pool: Executor, work: Callable[[], T]) -> T:
    """A copy of the context carries the caller's address, but Django's language stays behind."""
    language = translation.get_language()

    def in_language() -> T:
        with translation.override(language):
            return work()

    return await asyncio.get_running_loop().run_in_executor(pool, copy_context().run, in_language)


async def in_thread(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    def connected() -> T:
        with borrowed_connection(keep=True):
            return work(*args, **kwargs)

    try:
        return await on_pool(_POOL, connected)
    except (OperationalError, InterfaceError) as error:
        raise unavailable(error) from error


async def in_turn(
    work: Callable[Concatenate[str, P], T], table_id: str, *args: P.args, **kwargs: P.kwargs
) -> T:
    """Writers to one table queue here, so a locked table holds one thread and not the pool."""
    async with _turnstiles.setdefault(table_id, asyncio.Lock()):
        return await in_thread(work, table_id, *args, **kwargs)
