"""The Celery application: a task for each kind of job, on that kind's queue.

Job rows are the truth, so tasks need no results, retries or late acknowledgement.
"""

import os
import ssl

from celery import Celery
from django.conf import settings

from games.common.redis_namespace import site_namespace
from games.jobs import runner
from games.jobs.kinds import JobKind, Queue, kinds_by_name

# Celery would put these, left over from another project, before our own settings.
for _name in ("BROKER_URL", "BROKER_READ_URL", "BROKER_WRITE_URL", "RESULT_BACKEND"):
    os.environ.pop(f"CELERY_{_name}", None)

app = Celery("spyhub", broker=settings.REDIS_URL)
app.set_default()


def _queue_settings() -> dict[str, object]:
    """Names the queues after the site's database, which is asked only when Celery is first used."""
    names = {queue: f"{site_namespace()}.{queue}" for queue in Queue}
    kinds = kinds_by_name().values()
    return {
        "task_queues": {name: {"exchange": name, "routing_key": name} for name in names.values()},
        "task_default_queue": names[Queue.MAINTENANCE],
        "task_routes": {kind.task_name: {"queue": names[kind.queue]} for kind in kinds},
    }


def _add_task(kind: JobKind) -> None:
    @app.task(name=kind.task_name, shared=False)
    def run(scopes: list[str], subject: str) -> None:
        runner.run_each(scopes, kind.name, subject)


@app.on_after_finalize.connect
def _add_tasks(**_signal: object) -> None:
    for kind in kinds_by_name().values():
        _add_task(kind)


app.add_defaults(_queue_settings)
app.conf.update(
    task_ignore_result=True,
    task_publish_retry=False,
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    # Otherwise a Redis that goes silent holds the publishing thread, and so the exit, for ever.
    broker_transport_options={"socket_timeout": 5, "socket_connect_timeout": 2},
    worker_hijack_root_logger=False,
    worker_redirect_stdouts=False,
    # No task is acknowledged late, so this only silences a warning at each reconnection.
    worker_cancel_long_running_tasks_on_connection_loss=True,
    worker_enable_remote_control=False,
    worker_pool="games.jobs.celery_pool:QueuePool",
    # No limit. It is shared by all queues, so tasks waiting on one would keep out the others'.
    worker_prefetch_multiplier=0,
)
if settings.REDIS_URL.startswith("rediss:") and "ssl_" not in settings.REDIS_URL:
    # Unlike our other Redis clients, Celery checks no certificate unless told to.
    app.conf.broker_use_ssl = {"ssl_cert_reqs": ssl.CERT_REQUIRED}
