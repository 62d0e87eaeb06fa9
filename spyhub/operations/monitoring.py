"""Prometheus metrics, for whoever has the token."""

from collections.abc import Iterator
from datetime import timedelta

from django.conf import settings
from django.db import DatabaseError, InterfaceError
from django.db.models import Count, Min, Sum
from django.http import Http404, HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from prometheus_client import CollectorRegistry, generate_latest
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.registry import REGISTRY, Collector

from games.jobs.kinds import kinds_by_name
from games.jobs.models import Failure, Job
from games.tables import metrics  # noqa: F401 - listed from the start, not from the first move
from games.tables.models import UNFINISHED, Heartbeat, Table
from spyhub.operations.backups import automatic


class _SiteCollector(Collector):
    """Collects the metrics that describe the whole site, and not one server."""

    def collect(self) -> Iterator[Metric]:
        try:
            found = list(_from_database())
        except (DatabaseError, InterfaceError):
            found = []
        yield GaugeMetricFamily("spyhub_database_up", "1 if the database answers.", bool(found))
        yield from found
        if last := automatic.last_daily():
            name = "spyhub_last_backup_timestamp_seconds"
            yield GaugeMetricFamily(name, "When the last daily backup was made.", last.timestamp())


def _from_database() -> Iterator[Metric]:
    now = timezone.now()
    if beat := Heartbeat.objects.first():
        age = (now - beat.at).total_seconds()
        yield GaugeMetricFamily("spyhub_heartbeat_age_seconds", "Since a server last wrote.", age)

    tables = Table.objects.filter(status__in=UNFINISHED).values_list("status")
    counts = dict.fromkeys(map(str, UNFINISHED), 0) | dict(tables.annotate(Count("pk")))
    yield _labelled("spyhub_tables", "Unfinished tables.", "status", counts)

    none = dict.fromkeys(kinds_by_name(), 0)
    due = Job.objects.filter(due_at__lte=now).values_list("kind")
    waiting = none | dict(due.annotate(Count("pk")))
    yield _labelled("spyhub_jobs_due", "Jobs whose time has come.", "kind", waiting)
    late = {kind: (now - at).total_seconds() for kind, at in due.annotate(Min("due_at"))}
    yield _labelled("spyhub_job_delay_seconds", "The longest wait of those.", "kind", none | late)

    recent = Failure.objects.filter(at__gt=now - timedelta(days=1)).values_list("kind")
    failed = none | dict(recent.annotate(Sum("times")))
    yield _labelled("spyhub_failures", "Failures of errors seen in the last day.", "kind", failed)


def _labelled(name: str, meaning: str, label: str, values: dict[str, float]) -> Metric:
    family = GaugeMetricFamily(name, meaning, labels=[label])
    for key, value in sorted(values.items()):
        family.add_metric([key], value)
    return family


_SITE = CollectorRegistry()
_SITE.register(_SiteCollector())


@csrf_exempt
@never_cache
def metrics_view(request: HttpRequest) -> HttpResponse:
    if not settings.METRICS_TOKEN:
        raise Http404
    offered = request.headers.get("Authorization", "")
    if not constant_time_compare(offered, f"Bearer {settings.METRICS_TOKEN}"):
        return HttpResponse(status=401, headers={"WWW-Authenticate": "Bearer"})
    text = generate_latest(REGISTRY) + generate_latest(_SITE)
    return HttpResponse(text, content_type="text/plain; version=0.0.4; charset=utf-8")
