"""Keeps a player's session alive for a year from its last use, and notices a change of its key."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import timedelta

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends.base import SessionBase, UpdateError
from django.contrib.sessions.models import Session
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils import timezone
from django.utils.cache import get_max_age
from django.utils.deprecation import MiddlewareMixin

from accounts import guests

_RENEWED_ON = "renewed_on"


def _today() -> str:
    return timezone.now().date().isoformat()


def needs_renewal(session: SessionBase) -> bool:
    """Whether the session and its cookies have yet to be renewed today."""
    return session.get(_RENEWED_ON) != _today()


def renew(session: SessionBase) -> bool:
    """Saves the session with a new expiry date. Returns False if it has just been ended."""
    session[_RENEWED_ON] = _today()
    with suppress(UpdateError):
        session.save()
        return True
    return False


def renew_cookies(request: HttpRequest, response: HttpResponseBase, session: SessionBase) -> None:
    """Gives the session, language and CSRF cookies their whole lifetime again."""
    language = request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME)
    csrf = request.COOKIES.get(settings.CSRF_COOKIE_NAME, "")
    values = {
        "SESSION": None if session.get_expire_at_browser_close() else session.session_key,
        "LANGUAGE": language if language in dict(settings.LANGUAGES) else None,
        "CSRF": csrf if csrf.isascii() and csrf.isalnum() else None,
    }
    for kind, value in values.items():
        name = getattr(settings, f"{kind}_COOKIE_NAME")
        if value and name not in response.cookies:
            options = {
                option: getattr(settings, f"{kind}_COOKIE_{option.upper()}")
                for option in ("path", "domain", "secure", "httponly", "samesite")
            }
            response.set_cookie(name, value, getattr(settings, f"{kind}_COOKIE_AGE"), **options)


def extend(rows: Iterable[Session]) -> None:
    """Puts off the expiry of sessions that a socket is using, at most once a day."""
    full = timezone.now() + timedelta(seconds=settings.SESSION_COOKIE_AGE)
    if keys := [row.session_key for row in rows if row.expire_date < full - timedelta(days=1)]:
        Session.objects.filter(session_key__in=keys).update(expire_date=full)


def replaced_key(request: HttpRequest) -> str | None:
    """The key that the browser sent, if this request has ended its session or given it a new key.

    That happens on logging in or out, on a change of password, and when it is found to have
    expired. Ask in a middleware that is listed before `SessionRenewalMiddleware`.
    """
    session, old_key = request.session, request.COOKIES.get(settings.SESSION_COOKIE_NAME, "")
    is_replaced = session.accessed and old_key.isalnum() and old_key != session.session_key
    return old_key if is_replaced else None


class SessionRenewalMiddleware(MiddlewareMixin):
    """Renews a player's session once a day, and gives an unmerged guest a new one on logout."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        session = request.session
        if guest := vars(request).get("unmerged_guest"):
            guests.play_as(session, guest)
        # A response that may be cached must not carry anybody's cookies.
        if session.accessed and not get_max_age(response) and needs_renewal(session):
            is_players = auth.SESSION_KEY in session or guests.guest_in(session)
            if is_players:
                session[_RENEWED_ON] = _today()
                renew_cookies(request, response, session)
        return response
