"""The health check, for load balancers and supervisors."""

from django.db import Error
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache

from games.tables.services import heartbeat


@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    """Answers 200 if the heartbeat is fresh, which shows that the database can save a move."""
    try:
        healthy = heartbeat.is_fresh()
    except Error:
        healthy = False
    if healthy:
        return JsonResponse({"status": "ok"})
    detail = "The database is not taking writes."
    return JsonResponse({"code": "unavailable", "detail": detail}, status=503)
