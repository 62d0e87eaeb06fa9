from celery import shared_task

from games.tables.work import jobs


@shared_task(name="spyhub.run_jobs")
def run_jobs(table_ids: list[str | None], kind: str, subject: str) -> None:
    jobs.run_each(table_ids, kind, subject)
