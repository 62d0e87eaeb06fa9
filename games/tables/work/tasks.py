from celery import shared_task

from games.tables.work import jobs


@shared_task(name="spyhub.run_job")
def run_job(table_id: str | None, kind: str, subject: str) -> None:
    jobs.run(table_id, kind, subject)
