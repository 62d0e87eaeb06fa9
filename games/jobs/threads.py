"""The threads that run jobs: a few for each queue, so that no queue can starve another."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from games.jobs.kinds import Queue

_USUAL_THREADS = 2
# Bots have more than the bot pool has processes, so that one is always free for a quick move.
_THREADS = {Queue.TIMERS: 4, Queue.BOTS: 4}


class QueueThreads:
    """A thread pool for each queue."""

    def __init__(self) -> None:
        self._pools = {
            queue: ThreadPoolExecutor(_THREADS.get(queue, _USUAL_THREADS), f"jobs-{queue}")
            for queue in Queue
        }

    def submit(self, queue: Queue, work: Callable[..., Any], *arguments: Any) -> None:
        self._pools[queue].submit(work, *arguments)

    def stop(self) -> None:
        """Drops the work that has not begun. Its rows remain, and a later sweep finds them."""
        for pool in self._pools.values():
            pool.shutdown(wait=False, cancel_futures=True)
