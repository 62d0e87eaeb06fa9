"""Waits for something that another process will do."""

import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

# Generous, since it is only ever used up by a failure.
PATIENCE_SECONDS = 60


def wait_for(probe: Callable[[], T | None], what: str, seconds: float = PATIENCE_SECONDS) -> T:
    """Calls `probe` until it gives a true value, and returns that value."""
    deadline = time.monotonic() + seconds
    while not (found := probe()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {seconds} s for {what}.")
        time.sleep(0.05)
    return found
