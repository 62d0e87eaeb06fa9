from django.db import Error
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache

from games.tables.services import heartbeat


@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    """A fresh heartbeat shows that the database takes writes, which is all that a move needs."""
    try:
        healthy = heartbeat.is_fresh()
    except Error:
        healthy = False
    if healthy:
        return JsonResponse({"status": "ok"})
    detail = "The database is not taking writes."
    return JsonResponse({"code": "unavailable", "detail": detail}, status=503)
