"""Finds the player behind a page, an API call or a socket."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from django.contrib import auth
from django.contrib.sessions.backends.base import SessionBase
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.http import HttpRequest
from django.utils import timezone

from accounts.auth import sessions
from accounts.auth.tokens import digest_of
from accounts.guests import guest_in
from accounts.models import Player, Token, User


@dataclass(frozen=True)
class Credential:
    """What a request is authenticated by: an API token or a session."""

    kind: Literal["token", "session"]
    # A token's digest, or a session's key.
    value: str


def credential_from(authorization: str, session_key: str) -> Credential | None:
    """Reads the credential from a request. A bearer header wins over a cookie, even if wrong."""
    scheme, _, token = authorization.strip().partition(" ")
    if scheme.lower() == "bearer":
        return Credential("token", digest_of(token.strip()))
    return Credential("session", session_key) if session_key.isalnum() else None


def player_for_credential(credential: Credential) -> Player | None:
    """The player whom a credential authenticates, if any. This also extends a session's life."""
    if credential.kind == "token":
        holders = Player.objects.filter(account__tokens__digest=credential.value)
        return holders.filter(account__is_active=True).first()
    session = SessionStore(credential.value)
    player = player_in(session)
    if player and sessions.needs_renewal(session):
        sessions.extend(Session.objects.filter(session_key=credential.value))
    return player


def _request_with(session: SessionBase) -> HttpRequest:
    request = HttpRequest()
    request.session = session
    request.user = auth.get_user(request)
    return request


def player_in(session: SessionBase) -> Player | None:
    return player_of(_request_with(session))


def players_of(request: HttpRequest) -> list[Player]:
    """Whoever is logged in, and the browser's guest, if they are yet to be merged."""
    return [each for each in {player_of(request), guest_in(request.session)} if each]


def players_for_credential(credential: Credential) -> list[Player]:
    """Like `players_of`, for a stored credential. Asking does not count as using the session."""
    if credential.kind == "token":
        return [each for each in [player_for_credential(credential)] if each]
    return players_of(_request_with(SessionStore(credential.value)))


def player_of(request: HttpRequest) -> Player | None:
    """The request's player: the logged-in member, or else the session's guest."""
    if request.user.is_authenticated:
        return request.user.player
    return guest_in(request.session)


def still_valid(credentials: Collection[Credential]) -> set[Credential]:
    """The credentials that still authenticate. It takes a few queries, however many there are."""
    digests = [each.value for each in credentials if each.kind == "token"]
    keys = [each.value for each in credentials if each.kind == "session"]
    tokens = Token.objects.filter(digest__in=digests, account__is_active=True)
    return {Credential("token", digest) for digest in tokens.values_list("digest", flat=True)} | {
        Credential("session", key) for key in _live_sessions(keys)
    }


def _live_sessions(keys: list[str]) -> list[str]:
    """The keys of the sessions that are still valid, whose expiry it also puts off.

    A session's row outlives a change of password, so its hash is compared with the account's.
    """
    rows = Session.objects.filter(session_key__in=keys, expire_date__gt=timezone.now())
    sessions.extend(rows)
    contents = {row.session_key: row.get_decoded() for row in rows}
    ids = [data[auth.SESSION_KEY] for data in contents.values() if auth.SESSION_KEY in data]
    accounts = User.objects.filter(pk__in=ids, is_active=True)
    hashes = {str(account.pk): account.get_session_auth_hash() for account in accounts}
    return [
        key
        for key, data in contents.items()
        if hashes.get(data.get(auth.SESSION_KEY, "")) == data.get(auth.HASH_SESSION_KEY)
    ]
