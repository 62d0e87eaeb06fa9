from datetime import timedelta

from django.db import OperationalError, connection
from django.utils import timezone
from prometheus_client.parser import text_string_to_metric_families

from games.jobs import queue
from games.tables.tasks import cleanup

TOKEN = "sixteen-letters-or-more"


def scrape(client, token=TOKEN):
    return client.get("/metrics", headers={"Authorization": f"Bearer {token}"})


def figures(response):
    families = text_string_to_metric_families(response.content.decode())
    return {(s.name, *s.labels.values()): s.value for family in families for s in family.samples}


def test_metrics_exist_only_with_a_token_and_only_for_it(client, db, settings):
    assert scrape(client, "").status_code == 404
    settings.METRICS_TOKEN = TOKEN
    assert client.get("/metrics").status_code == 401
    assert scrape(client, "é" * 16).status_code == 401
    assert scrape(client).status_code == 200


def test_metrics_count_tables_and_late_work_and_name_no_table(client, seated, clock, settings):
    settings.METRICS_TOKEN = TOKEN
    host, *_ = seated()
    queue.schedule(cleanup.CLEANUP_JOB, "", timezone.now() - timedelta(seconds=40))

    found = figures(answer := scrape(client))

    assert (found["spyhub_tables", "playing"], found["spyhub_tables", "open"]) == (1, 0)
    assert (found["spyhub_jobs_due", "tidy"], found["spyhub_job_delay_seconds", "tidy"]) == (1, 40)
    assert found["spyhub_database_up",] == 1
    assert host.table_id not in answer.content.decode()


def test_metrics_answer_while_the_database_does_not(client, db, settings):
    def fail(*query):
        raise OperationalError

    settings.METRICS_TOKEN = TOKEN
    with connection.execute_wrapper(fail):
        assert figures(scrape(client))["spyhub_database_up",] == 0
