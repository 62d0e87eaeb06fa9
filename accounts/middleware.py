"""What is done to every request before its view."""

from collections.abc import Callable
from typing import Any

from asgiref.sync import iscoroutinefunction, markcoroutinefunction
from django.conf import settings
from django.http import HttpRequest
from django.utils.decorators import sync_and_async_middleware

from accounts import rate_limits


@sync_and_async_middleware
def prepare_request(get_response: Callable[[HttpRequest], Any]) -> Callable[[HttpRequest], Any]:
    """Notes the caller's address for rate limits, and settles the scheme and the charset."""

    def middleware(request: HttpRequest) -> Any:
        rate_limits.set_client_address(request.META.get("REMOTE_ADDR", ""))
        # Behind a proxy that ends TLS and does not say so, the redirect to HTTPS would never end.
        if settings.SECURE_SSL_REDIRECT and not request.path.startswith("/api/"):
            request.META.setdefault("HTTP_X_FORWARDED_PROTO", "https")
        # Django would obey a request's own charset, and some can spell a lone surrogate.
        if request.encoding:
            request.encoding = "utf-8"
        return get_response(request)

    return markcoroutinefunction(middleware) if iscoroutinefunction(get_response) else middleware
