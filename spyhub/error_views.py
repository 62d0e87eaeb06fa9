"""Answers 503, and not 500 or 400, to a request that failed because the database did."""

import sys

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers
from django.utils.log import log_response
from django.views import defaults

from games.common import serialization
from games.common.api.responses import refuse
from games.common.db_threads import is_outage, unavailable

_RETRY_SECONDS = 5


def server_error(request: HttpRequest) -> HttpResponse:
    return _outage_response(request, sys.exception()) or defaults.server_error(request)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Answers 400, or 503 in an outage: Django takes a session that it cannot save for a 400."""
    return _outage_response(request, exception) or defaults.bad_request(request, exception)


def _outage_response(request: HttpRequest, error: BaseException | None) -> HttpResponse | None:
    while error and not is_outage(error):
        error = error.__cause__ or error.__context__
    if error is None:
        return None
    refusal = unavailable(error)
    if request.path.startswith("/api/"):
        response = refuse(refusal)
    else:
        # With no request, so that no context processor reads the database.
        page = render_to_string("503.html", {"why": serialization.refusal_json(refusal)["detail"]})
        response = HttpResponse(page, status=503)
    response["Retry-After"] = _RETRY_SECONDS
    add_never_cache_headers(response)
    # Django logs a response once, and would otherwise add a traceback for every request.
    log_response("Unavailable", response=response, request=request, level="warning")
    return response
