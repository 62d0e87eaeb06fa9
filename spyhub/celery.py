"""The Celery application. Job rows are the truth, so tasks need no results, retries or acks."""

import os
import ssl

from celery import Celery
from django.conf import settings

from games.tables.live.namespace import site_namespace

# Celery would put these, left over from another project, before our own settings.
for _name in ("BROKER_URL", "BROKER_READ_URL", "BROKER_WRITE_URL", "RESULT_BACKEND"):
    os.environ.pop(f"CELERY_{_name}", None)

app = Celery("spyhub", broker=settings.REDIS_URL, include=["games.tables.work.tasks"])
app.set_default()
# A function, so that the database is asked only when Celery is first used.
app.add_defaults(lambda: {"task_default_queue": site_namespace()})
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
    # A thread pool that reaches its prefetch limit sleeps for a second before it fetches again.
    worker_prefetch_multiplier=100,
)
if settings.REDIS_URL.startswith("rediss:") and "ssl_" not in settings.REDIS_URL:
    # Unlike our other Redis clients, Celery checks no certificate unless told to.
    app.conf.broker_use_ssl = {"ssl_cert_reqs": ssl.CERT_REQUIRED}
