"""Calls a function at intervals, on a thread of its own."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread

from django.db import Error

from games.common.db_threads import borrowed_connection, watch_for_outages

logger = logging.getLogger(__name__)


@contextmanager
def run_periodically(work: Callable[[], None], seconds: float) -> Iterator[None]:
    """Calls `work` every `seconds` while the block runs. Its errors are logged, and it goes on."""
    # The database watchdog starts here, since only servers and workers get here, after migrating.
    watch_for_outages()
    stopped = Event()

    def loop() -> None:
        while not stopped.wait(seconds):
            try:
                with borrowed_connection():
                    work()
            except Error as error:
                logger.error("%s cannot use the database: %s", work.__name__, error)
            except Exception:
                logger.exception("%s failed", work.__name__)

    thread = Thread(target=loop, name=work.__name__, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopped.set()
        thread.join(timeout=2)
