"""Who is calling: a bearer token, or the login cookie with a CSRF token."""

from django.conf import settings
from django.http import HttpRequest
from ninja.security import APIKeyCookie, HttpBearer
from ninja.utils import check_csrf

from accounts.identity import Credential, credential_from
from games.engine.refusals import Forbidden
from games.engine.text import phrase as _
from games.tables.pacing import pace
from games.tables.players import identify
from games.tables.state import Person
from games.tables.threads import in_thread


class Request(HttpRequest):
    auth: Person


async def _paced(person: Person) -> Person:
    await pace(person.id)
    return person


class BearerToken(HttpBearer):
    async def authenticate(self, request: HttpRequest, token: str) -> Person | None:
        credential = credential_from(request.headers["Authorization"], "")
        return await _paced(await in_thread(identify, credential)) if credential else None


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
        return await _paced(await in_thread(self._identify, request, credential))

    def _identify(self, request: HttpRequest, credential: Credential) -> Person:
        # A failed check draws the site's error page, which reads the database.
        person = identify(credential)
        if check_csrf(request):
            raise Forbidden("csrf", _("The CSRF token is missing or wrong. Reload the page."))
        return person
