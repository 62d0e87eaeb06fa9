"""Keeps a session alive for a year from its last use."""

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

_RENEWED_ON = "renewed_on"


class SessionRenewalMiddleware(MiddlewareMixin):
    """Saves a session in use once a day, which gives it and its cookie a new expiry date."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        session, today = request.session, timezone.now().date().isoformat()
        if session.accessed and not session.is_empty() and session.get(_RENEWED_ON) != today:
            session[_RENEWED_ON] = today
        return response
