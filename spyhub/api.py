"""Puts the routes together, and turns every failure into a `{code, detail}` answer."""

from collections.abc import Awaitable, Callable
from functools import wraps
from inspect import iscoroutinefunction
from typing import Any

from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.urls import URLPattern, path, re_path
from django.utils.translation import gettext
from django.views.decorators.csrf import csrf_exempt
from django.views.generic import RedirectView
from ninja import NinjaAPI
from ninja.errors import AuthenticationError, HttpError, ValidationError
from ninja.operation import Operation
from ninja.parser import Parser

from games.campaigns import api as campaigns
from games.common import serialization
from games.common.api.auth import BearerToken, LoginCookie, with_renewed_cookies
from games.common.api.responses import answer, refuse
from games.common.authentication import not_logged_in
from games.engine.refusals import Malformed, NotFound, Refusal
from games.engine.text import phrase as _
from games.moderation import api as moderation
from games.notifications import api as notifications
from games.ratings import api as ratings
from games.tables.api import actions, chat, learning, notes, replay, room, slow_play, tables


class _StrictParser(Parser):
    def parse_body(self, request: HttpRequest) -> Any:
        return serialization.decode(request.body)


class _Api(NinjaAPI):
    def get_openapi_operation_id(self, operation: Operation) -> str:
        """Names an operation after its function. Ninja's own ids change when a module moves."""
        return operation.view_func.__name__


api = _Api(
    title="SpyHub",
    version="1",
    description="Every move in every game is “choose n of these strings”. "
    "Live updates come from the WebSocket at `/ws/tables/{id}?after=N`.",
    auth=[BearerToken(), LoginCookie()],
    parser=_StrictParser(),
    urls_namespace="api",
)
api.add_decorator(with_renewed_cookies, mode="view")

# All the methods of one path must be in one router, since Ninja matches a path only once.
ROUTERS = (
    tables.router,
    actions.router,
    chat.router,
    slow_play.router,
    notes.router,
    learning.router,
    replay.router,
    room.router,
    notifications.router,
    ratings.router,
    campaigns.router,
    moderation.router,
)
for _router in ROUTERS:
    api.add_router("", _router)


def _as_refusal(error: Exception) -> Refusal | None:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, AuthenticationError):
        return not_logged_in()
    if isinstance(error, ValidationError):
        problem = error.errors[0]
        # Ninja starts a location with its source and, for a body, the parameter's name.
        return serialization.validation_refusal(
            problem | {"loc": problem["loc"][2 if problem["loc"][0] == "body" else 1 :]}
        )
    if isinstance(error, RequestDataTooBig):
        return serialization.too_large()
    if isinstance(error, HttpError):
        cause = error.__cause__
        unreadable = Malformed("bad_request", _("The request cannot be read."))
        return (_as_refusal(cause) if isinstance(cause, Exception) else None) or unreadable
    return None


def _handle(request: HttpRequest, error: Any) -> HttpResponse:
    if refusal := _as_refusal(error):
        return refuse(refusal)
    raise error


for _kind in (Refusal, AuthenticationError, ValidationError, HttpError, RequestDataTooBig):
    api.add_exception_handler(_kind, _handle)


def _with_json_405(pattern: Any) -> Any:
    view: Callable[..., Awaitable[HttpResponseBase]] = pattern.callback
    if not iscoroutinefunction(view):  # the description's own pages
        return pattern

    @wraps(view)
    async def explained(request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        response = await view(request, **kwargs)
        if response.status_code != 405:
            return response
        detail = gettext("This route takes %(methods)s.") % {"methods": response["Allow"]}
        refusal = answer({"code": "bad_method", "detail": detail}, 405)
        refusal["Allow"] = response["Allow"]
        return refusal

    return URLPattern(pattern.pattern, explained, pattern.default_args, pattern.name)


@csrf_exempt
async def _no_such_route(request: HttpRequest) -> HttpResponse:
    return refuse(NotFound("not_found", _("There is no such route. See /api/v1/docs.")))


_patterns, _app_name, _namespace = api.urls

urlpatterns = [
    re_path(r"^v1/$", RedirectView.as_view(pattern_name="api:openapi-view")),
    path("v1/", (list(map(_with_json_405, _patterns)), _app_name, _namespace)),
    re_path("", _no_such_route),
]
