from celery import shared_task

from games.tables.change import TIMER
from games.tables.threads import borrowed_connection
from games.tables.work import jobs


@shared_task(name="spyhub.run_job")
def run_job(table_id: str | None, kind: str, subject: str) -> None:
    jobs.run(table_id, kind, subject)


@shared_task(name="spyhub.run_timers")
def run_timers(table_ids: list[str]) -> None:
    """A task costs about as much as a timer does, so those that end together share one."""
    with borrowed_connection():
        for table_id in table_ids:
            jobs.run(table_id, TIMER, "", keep_connection=True)
