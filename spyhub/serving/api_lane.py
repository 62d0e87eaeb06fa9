"""Serves the API without the pages' middleware.

Django runs most middleware in a thread, and those hops cost more than a move does. The API needs no
sessions or messages, and checks CSRF itself.

An entry's place in `settings.MIDDLEWARE` decides whether the API gets it: API requests pass through
those above `skip_page_middleware`, and never reach those below. That holds for Django's test client
and for the server alike, since `with_api_lane` builds its chain from the same list.
"""

from collections.abc import Awaitable, Callable
from io import BytesIO
from typing import Any

from asgiref.sync import async_to_sync, iscoroutinefunction, markcoroutinefunction
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.handlers.asgi import ASGIHandler, ASGIRequest
from django.core.handlers.exception import convert_exception_to_response
from django.http import HttpRequest
from django.middleware.locale import LocaleMiddleware
from django.middleware.security import SecurityMiddleware
from django.urls import resolve
from django.utils.decorators import sync_and_async_middleware
from django.utils.module_loading import import_string

from spyhub.serving.body_limit import Application, Receive, Send

Handler = Callable[[HttpRequest], Awaitable[Any]]

_PREFIX = "/api/v1/"
_DOCUMENTATION_PAGES = (_PREFIX, f"{_PREFIX}docs", f"{_PREFIX}openapi.json")
_DIVIDER = f"{__name__}.skip_page_middleware"
# These never block, so they need no thread.
_RUN_INLINE = (SecurityMiddleware, LocaleMiddleware)
# Django calls these around a view, and `_call_view` does not.
_VIEW_HOOKS = ("process_view", "process_exception", "process_template_response")


def _is_api_path(path: str) -> bool:
    return path.startswith(_PREFIX) and path not in _DOCUMENTATION_PAGES


async def _call_view(request: HttpRequest) -> Any:
    request.get_host()  # raises for a host that is not ours
    request.resolver_match = route = resolve(request.path_info)
    return await route.func(request, *route.args, **route.kwargs)


@sync_and_async_middleware
def skip_page_middleware(
    get_response: Callable[[HttpRequest], Any],
) -> Callable[[HttpRequest], Any]:
    """Sends an API request straight to its view, past the middleware that is listed after this."""
    is_async = iscoroutinefunction(get_response)
    call_view: Any = _call_view if is_async else async_to_sync(_call_view)

    def middleware(request: HttpRequest) -> Any:
        return call_view(request) if _is_api_path(request.path) else get_response(request)

    return markcoroutinefunction(middleware) if is_async else middleware


def _inline(middleware: Any, get_response: Handler) -> Handler:
    """Runs a `MiddlewareMixin`'s two methods on the event loop."""

    async def handle(request: HttpRequest) -> Any:
        response = middleware.process_request(request) or await get_response(request)
        return middleware.process_response(request, response)

    return handle


def _load_api_middleware() -> Any:
    """Builds the chain of the API's middleware. Refuses one that it could not run in full."""
    handler: Any = convert_exception_to_response(_call_view)
    for name in reversed(settings.MIDDLEWARE[: settings.MIDDLEWARE.index(_DIVIDER)]):
        factory = import_string(name)
        middleware = factory(handler)
        if not iscoroutinefunction(middleware) or any(hasattr(middleware, h) for h in _VIEW_HOOKS):
            raise ImproperlyConfigured(
                f"The API's middleware must be async and have no view hooks, unlike {name}. "
                f"If only pages need it, list it after {_DIVIDER}."
            )
        handler = convert_exception_to_response(
            _inline(middleware, handler) if factory in _RUN_INLINE else middleware
        )
    return handler


def with_api_lane(django: ASGIHandler) -> Application:
    """Returns an application that serves API requests itself, and leaves the rest to Django."""
    respond = _load_api_middleware()

    async def serve(scope: dict[str, Any], receive: Receive, send: Send) -> None:
        if not _is_api_path(scope["path"]):
            return await django(scope, receive, send)
        body, more = b"", True
        while more:
            message = await receive()
            if message["type"] == "http.disconnect":
                return None
            body, more = body + message.get("body", b""), message.get("more_body", False)
        # Django refuses a query string that is not UTF-8, and here it matches nothing instead.
        query = scope["query_string"].decode(errors="replace")
        response = await respond(ASGIRequest(scope | {"query_string": query}, BytesIO(body)))
        response["Content-Length"] = len(response.content)
        return await django.send_response(response, send)

    return serve
