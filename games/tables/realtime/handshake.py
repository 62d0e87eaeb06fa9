"""Decides whether a socket may open, and for whom."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import parse_qs, urlsplit

from django.conf import settings
from django.http import parse_cookie

from accounts.auth.identity import Credential, credential_from, still_valid
from accounts.auth.tokens import digest_of
from games.common.authentication import identify, not_logged_in
from games.common.person import Person
from games.engine.refusals import Forbidden, Malformed
from games.engine.text import phrase as _
from games.engine.values import Json
from games.tables.domain.state import TableState
from games.tables.queries import history
from games.tables.room import screens
from games.tables.room.screens import ScreenPass
from games.tables.services.faults import show_table


@dataclass(frozen=True)
class Handshake:
    """What a client asks for when it opens a socket. `after` is the last event that it has."""

    table_id: str
    credential: Credential | ScreenPass
    after: int | None


def read_handshake(scope: Mapping[str, Any], table_id: str, *, is_screen: bool) -> Handshake:
    """Reads a socket's credential and cursor. Refuses a cookie that another site's page sent."""
    headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
    cookies = parse_cookie(headers.get("cookie", ""))
    credential: Credential | ScreenPass | None
    if is_screen:
        credential = ScreenPass(digest_of(cookies.get(screens.COOKIE, "")), table_id)
    else:
        session_key = cookies.get(settings.SESSION_COOKIE_NAME, "")
        credential = credential_from(headers.get("authorization", ""), session_key)
    if credential is None:
        raise not_logged_in()
    # A browser sends its cookie whichever site opens the socket.
    by_token = isinstance(credential, Credential) and credential.kind == "token"
    if not by_token and not _is_own_origin(headers):
        raise Forbidden("bad_origin", _("A socket must be opened from this site's own pages."))
    after = parse_qs(scope["query_string"].decode("latin-1")).get("after", [None])[-1]
    if after is not None and not re.fullmatch(r"[0-9]{1,18}", after):
        raise Malformed("invalid", _("“after” is a whole number, 0 or more."))
    return Handshake(table_id, credential, None if after is None else int(after))


def _is_own_origin(headers: Mapping[str, str]) -> bool:
    origin = headers.get("origin", "")
    try:
        return bool(origin) and (
            origin == settings.PUBLIC_URL or urlsplit(origin).netloc == headers.get("host")
        )
    except ValueError:
        return False


def admit(credential: Credential | ScreenPass) -> Person | None:
    """Returns the person behind a socket, or None for a paired screen. Refuses anyone else."""
    if isinstance(credential, Credential):
        return identify(credential)
    if not screens.still_paired([credential]):
        raise not_logged_in()
    return None


def still_admitted(
    credentials: Collection[Credential | ScreenPass],
) -> set[Credential | ScreenPass]:
    """Returns those of the credentials that are still valid."""
    players = still_valid([each for each in credentials if isinstance(each, Credential)])
    return players | screens.still_paired([c for c in credentials if isinstance(c, ScreenPass)])


def load_first_frame(
    handshake: Handshake, player_id: int | None
) -> tuple[TableState, Json, list[Json]]:
    """Returns the table, how this player sees it, and the events that they have missed."""
    table, after = history.load_for(handshake.table_id, player_id), handshake.after
    missed = [] if after is None else history.events_after(table, table.viewer(player_id), after)
    return table, show_table(table, player_id), missed
