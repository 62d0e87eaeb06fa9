"""Runs database work for the event loop, on a bounded pool.

Channels' own helper shares one thread among all sockets, so one blocked call would freeze them all.
"""

import asyncio
import logging
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from contextvars import copy_context
from typing import Any, Concatenate, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, Error, InterfaceError, OperationalError, connections
from django.utils import translation

from games.engine.refusals import Unavailable
from games.engine.text import phrase as _

P = ParamSpec("P")
T = TypeVar("T")

logger = logging.getLogger(__name__)

_POOL = ThreadPoolExecutor(8, thread_name_prefix="database")
_table_locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
_CANNOT_WRITE = ("disk is full", "no space left", "disk i/o error", "could not extend file")
_READ_ONLY = ("read-only", "readonly")
_READ_ONLY_TRANSACTION = "25006"
# For the lock, a thread and the work together, so that every request is answered within ten.
_TIMEOUT_SECONDS = 8


def watch_for_outages() -> None:
    """Makes a database that hangs or turns read-only fail at once, for the rest of the process."""
    database: Any = connections[DEFAULT_DB_ALIAS]
    database.watch_for_outages()


@contextmanager
def borrowed_connection(*, keep: bool = False) -> Iterator[None]:
    """Gives this thread a working connection for the block, and tidies it afterwards.

    PostgreSQL's goes back to the pool unless it is kept. SQLite's is slow to open, so it stays.
    """
    database: Any = connections[DEFAULT_DB_ALIAS]
    if database.vendor == "postgresql":
        database.discard_if_stale()
    try:
        yield
    finally:
        if database.vendor == "postgresql":
            database.release(keep=keep)
        elif database.errors_occurred:
            database.close()


def is_outage(error: BaseException) -> bool:
    """Whether the database is at fault, and not what was asked of it."""
    return isinstance(error, OperationalError | InterfaceError) or (
        getattr(error.__cause__, "sqlstate", None) == _READ_ONLY_TRANSACTION
    )


def unavailable(error: BaseException) -> Unavailable:
    """Logs a database outage, and returns the refusal that explains it."""
    logger.error("The database failed: %s", error)
    said = str(error).lower()
    if any(sign in said for sign in _CANNOT_WRITE):
        detail = _("The server's disk is full or failing, so nothing was saved. Tell its admin.")
        return Unavailable("disk_full", detail)
    if any(sign in said for sign in _READ_ONLY):
        detail = _("The server's storage is read-only, so nothing can be saved. Tell its admin.")
    else:
        detail = _("The server cannot reach its database. Try again in a moment.")
    return Unavailable("unavailable", detail)


def _submit(pool: Executor, work: Callable[[], T]) -> Future[T]:
    """Submits work to a pool with the caller's context and language, which Django keeps apart."""
    language = translation.get_language()

    def in_language() -> T:
        # The language lives in the copied context, so it need not be restored afterwards.
        translation.activate(language or settings.LANGUAGE_CODE)
        return work()

    return pool.submit(copy_context().run, in_language)


async def on_pool(pool: Executor, work: Callable[[], T]) -> T:
    return await asyncio.wrap_future(_submit(pool, work))


def _begin(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Future[T]:
    def connected() -> T:
        with borrowed_connection(keep=True):
            return work(*args, **kwargs)

    return _submit(_POOL, connected)


@contextmanager
def _outages_refused() -> Iterator[None]:
    try:
        yield
    except TimeoutError as error:
        late = OperationalError(f"no answer within {_TIMEOUT_SECONDS} s")
        raise unavailable(late) from error
    except Error as error:
        if is_outage(error):
            raise unavailable(error) from error
        raise


async def in_thread(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Runs database work on the pool, and refuses with 503 after an outage or eight seconds.

    Work that is still queued by then is dropped. Work that has begun runs on.
    """
    with _outages_refused():
        async with asyncio.timeout(_TIMEOUT_SECONDS):
            return await asyncio.wrap_future(_begin(work, *args, **kwargs))


async def run_serialized(
    work: Callable[Concatenate[str, P], T], table_id: str, *args: P.args, **kwargs: P.kwargs
) -> T:
    """Runs work as `in_thread` does, but one call at a time for each table.

    Writers queue here, so that a locked table holds one thread and not the whole pool.
    """
    lock = _table_locks.setdefault(table_id, asyncio.Lock())
    with _outages_refused():
        async with asyncio.timeout(_TIMEOUT_SECONDS):
            await lock.acquire()
            begun = _begin(work, table_id, *args, **kwargs)
            try:
                return await asyncio.wrap_future(begun)
            finally:
                _release_after(begun, lock)


def _release_after(work: Future[Any], lock: asyncio.Lock) -> None:
    """Releases the lock when the work ends, even if its caller has stopped waiting before."""
    if work.done():
        lock.release()
        return
    loop = asyncio.get_running_loop()

    def release(_work: object) -> None:
        with suppress(RuntimeError):  # the server has stopped
            loop.call_soon_threadsafe(lock.release)

    work.add_done_callback(release)
