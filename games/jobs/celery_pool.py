"""A Celery worker pool that runs each task on its own queue's threads.

One worker serves every queue. With Celery's own thread pool, a mail server that hangs could take
all of its threads and make timers late.
"""

from typing import Any

from celery.concurrency.base import BasePool, apply_target

from games.jobs.kinds import Queue, kinds_by_name
from games.jobs.threads import QueueThreads

# The worker's sweeper runs late jobs on these too.
worker_threads = QueueThreads()


class QueuePool(BasePool):
    body_can_be_buffer = True
    signal_safe = False

    def on_start(self) -> None:
        self._queues = {kind.task_name: kind.queue for kind in kinds_by_name().values()}

    def on_stop(self) -> None:
        worker_threads.stop()

    def on_apply(
        self, target: Any, args: Any, kwargs: Any, callback: Any, accept_callback: Any, **_: Any
    ) -> None:
        # Celery gives the task's name as the first argument.
        queue = self._queues.get(args[0], Queue.MAINTENANCE)
        task = (target, args, kwargs, callback, accept_callback)
        worker_threads.submit(queue, apply_target, *task)
