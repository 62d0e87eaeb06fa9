"""Authenticates API requests, by a bearer token or the login cookie with a CSRF token."""

from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest, HttpResponse
from ninja.security import APIKeyCookie, HttpBearer
from ninja.utils import check_csrf

from accounts.auth import sessions
from accounts.auth.identity import Credential, credential_from, player_in
from games.common import sanctions
from games.common.authentication import identify, not_logged_in
from games.common.db_threads import in_thread
from games.common.person import Person
from games.common.throttling import throttle
from games.engine.refusals import Forbidden
from games.engine.text import phrase as _


class Request(HttpRequest):
    auth: Person


_View = Callable[..., Awaitable[HttpResponse]]


def with_renewed_cookies(view: _View) -> _View:
    """Sends the cookies of a session that was just renewed. The API has no middleware to do it."""

    @wraps(view)
    async def renewing(request: HttpRequest, **keys: Any) -> HttpResponse:
        response = await view(request, **keys)
        if session := vars(request).get("renewed_session"):
            sessions.renew_cookies(request, response, session)
        return response

    return renewing


async def _throttled(person: Person) -> Person:
    await throttle(person.id)
    return person


class BearerToken(HttpBearer):
    async def authenticate(self, request: HttpRequest, token: str) -> Person | None:
        credential = credential_from(request.headers["Authorization"], "")
        return await _throttled(await in_thread(identify, credential)) if credential else None


class LoginCookie(APIKeyCookie):
    param_name = settings.SESSION_COOKIE_NAME

    def __init__(self) -> None:
        # Ninja's own check comes first, and would answer 403 to a caller with no cookie at all.
        super().__init__(csrf=False)

    async def authenticate(self, request: HttpRequest, key: str | None) -> Person | None:
        credential = credential_from(request.headers.get("Authorization", ""), key or "")
        # A wrong token is refused, rather than served as whoever the cookie belongs to.
        if credential is None or credential.kind != "session":
            return None
        return await _throttled(await in_thread(self._identify, request, credential))

    def _identify(self, request: HttpRequest, credential: Credential) -> Person:
        session = SessionStore(credential.value)
        if (player := player_in(session)) is None:
            raise not_logged_in()
        if sessions.needs_renewal(session) and sessions.renew(session):
            vars(request)["renewed_session"] = session
        sanctions.require_unsuspended(player)
        # A failed check draws the site's error page, which reads the database.
        if check_csrf(request):
            raise Forbidden("csrf", _("The CSRF token is missing or wrong. Reload the page."))
        return Person.of(player)


def credential_of(request: HttpRequest) -> Credential:
    """Returns the token or session by which the request was let in."""
    session_key = request.COOKIES.get(settings.SESSION_COOKIE_NAME, "")
    credential = credential_from(request.headers.get("Authorization", ""), session_key)
    assert credential is not None
    return credential
