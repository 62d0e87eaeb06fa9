"""Calls a function again and again, on a thread of its own."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread

from django.db import DatabaseError

from games.tables.threads import borrowed_connection

logger = logging.getLogger(__name__)


@contextmanager
def ticking(work: Callable[[], None], seconds: float) -> Iterator[None]:
    stopped = Event()

    def loop() -> None:
        while not stopped.wait(seconds):
            try:
                with borrowed_connection():
                    work()
            except DatabaseError as error:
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
