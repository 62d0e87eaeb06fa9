"""Decides whether a socket may open, and for whom."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import parse_qs, urlsplit

from django.conf import settings
from django.http import parse_cookie

from accounts.identity import Credential, credential_from, player_holding
from games.engine.refusals import Forbidden, Malformed, Unauthenticated
from games.engine.text import phrase as _
from games.engine.values import Json
from games.tables import history
from games.tables.state import Person, TableState, no_such_table

_PATH = re.compile(r"/ws/tables/([a-z0-9]{12})/?")


@dataclass(frozen=True)
class Handshake:
    table_id: str
    credential: Credential
    after: int | None


def not_logged_in() -> Unauthenticated:
    return Unauthenticated("unauthenticated", _("Log in, or send a valid bearer token."))


def read_handshake(scope: Mapping[str, Any]) -> Handshake:
    path = _PATH.fullmatch(scope["path"])
    if path is None:
        raise no_such_table()
    headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
    session_key = parse_cookie(headers.get("cookie", "")).get(settings.SESSION_COOKIE_NAME, "")
    credential = credential_from(headers.get("authorization", ""), session_key)
    if credential is None:
        raise not_logged_in()
    # A browser sends its cookie whichever site opens the socket.
    if credential.kind == "session" and not _is_own_origin(headers):
        raise Forbidden("bad_origin", _("A socket must be opened from this site's own pages."))
    after = parse_qs(scope["query_string"].decode("latin-1")).get("after", [None])[-1]
    if after is not None and not re.fullmatch(r"[0-9]{1,18}", after):
        raise Malformed("invalid", _("“after” is a whole number, 0 or more."))
    return Handshake(path[1], credential, None if after is None else int(after))


def _is_own_origin(headers: Mapping[str, str]) -> bool:
    origin = headers.get("origin", "")
    try:
        return bool(origin) and (
            origin == settings.PUBLIC_URL or urlsplit(origin).netloc == headers.get("host")
        )
    except ValueError:
        return False


def identify(credential: Credential) -> Person:
    player = player_holding(credential)
    if player is None:
        raise not_logged_in()
    return Person.of(player)


def load_with_backlog(handshake: Handshake, person: Person) -> tuple[TableState, list[Json]]:
    table = history.load_for(handshake.table_id, person.id)
    if handshake.after is None:
        return table, []
    return table, history.events_after(table, table.viewer(person.id), handshake.after)
