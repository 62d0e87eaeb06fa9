"""Answers, refusals and pages of a list."""

import math
from collections.abc import Sequence

from django.http import HttpRequest, HttpResponse

from games.common import serialization
from games.engine.refusals import Refusal, TooSoon, Unauthenticated
from games.engine.values import Json


def answer(body: Json, status: int = 200) -> HttpResponse:
    headers = {"Cache-Control": "no-store"}
    return HttpResponse(serialization.encode(body), "application/json", status, headers=headers)


def refuse(refusal: Refusal) -> HttpResponse:
    response = answer(serialization.refusal_json(refusal), refusal.status)
    if isinstance(refusal, TooSoon):
        response["Retry-After"] = math.ceil(refusal.wait_seconds)
    if isinstance(refusal, Unauthenticated):
        response["WWW-Authenticate"] = "Bearer"
    return response


def page(request: HttpRequest, items: Sequence[Json], following: str | None) -> HttpResponse:
    """Answers with one page of a list. `following` is the next page's query string, if any."""
    next_url = request.build_absolute_uri(f"?{following}") if following else None
    return answer({"items": items, "next": next_url})
