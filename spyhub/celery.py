"""The Celery application. Job rows are the truth, so tasks need no results, retries or acks."""

from celery import Celery
from django.conf import settings

app = Celery("spyhub", broker=settings.REDIS_URL, include=["games.tables.work.tasks"])
app.set_default()
app.conf.update(
    task_default_queue="spyhub",
    task_ignore_result=True,
    task_publish_retry=False,
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    worker_hijack_root_logger=False,
    worker_enable_remote_control=False,
    # A thread pool that reaches its prefetch limit sleeps for a second before it fetches again.
    worker_prefetch_multiplier=100,
)
