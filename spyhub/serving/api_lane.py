"""Serves the API without the pages' middleware.

Django takes each middleware to a thread and back, which costs more than a move. The API has no use
for sessions or messages, checks CSRF itself, and needs only middleware that never waits.
"""

from io import BytesIO
from typing import Any

from django.core.handlers.asgi import ASGIHandler, ASGIRequest
from django.core.handlers.exception import convert_exception_to_response
from django.http import HttpRequest
from django.middleware.locale import LocaleMiddleware
from django.middleware.security import SecurityMiddleware
from django.urls import resolve

from accounts.middleware import screen_requests
from spyhub.serving.body_limit import Application, Receive, Send

_PAGES = ("/api/v1/", "/api/v1/docs", "/api/v1/openapi.json")


async def _call_view(request: HttpRequest) -> Any:
    request.get_host()  # raises for a host that is not ours
    request.resolver_match = route = resolve(request.path_info)
    return await route.func(request, *route.args, **route.kwargs)


def with_api_lane(django: ASGIHandler) -> Application:
    respond = screen_requests(convert_exception_to_response(_call_view))
    middleware = (SecurityMiddleware(respond), LocaleMiddleware(respond))

    async def serve(scope: dict[str, Any], receive: Receive, send: Send) -> None:
        if not scope["path"].startswith(_PAGES[0]) or scope["path"] in _PAGES:
            return await django(scope, receive, send)
        body, more = b"", True
        while more:
            message = await receive()
            if message["type"] == "http.disconnect":
                return None
            body, more = body + message.get("body", b""), message.get("more_body", False)
        # Django refuses a query string that is not UTF-8, and here it matches nothing instead.
        query = scope["query_string"].decode(errors="replace")
        request = ASGIRequest(scope | {"query_string": query}, BytesIO(body))
        # The API is exempt from the redirect to HTTPS, so neither answers in the view's place.
        for each in middleware:
            each.process_request(request)
        response = await respond(request)
        for each in middleware:
            response = each.process_response(request, response)
        response["Content-Length"] = len(response.content)
        return await django.send_response(response, send)

    return serve
