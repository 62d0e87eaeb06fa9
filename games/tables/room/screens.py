"""Pairing a large screen with a table."""

import secrets
from collections.abc import Collection
from dataclasses import dataclass
from datetime import timedelta

from django.db import IntegrityError, transaction
from django.utils import timezone

from accounts.auth.tokens import digest_of
from games.common.person import Person
from games.engine.refusals import Conflict, NotFound
from games.engine.text import phrase as _
from games.tables.domain.change import Change
from games.tables.domain.state import TableState
from games.tables.models import Screen, Status
from games.tables.services.writer import change_table, locked_table

COOKIE = "screen"
FORGOTTEN_AFTER = timedelta(days=7)

# No vowels, so that a code spells nothing, and no L, which is misread as I.
_CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ"
_CODE_LENGTH = 5


@dataclass(frozen=True)
class ScreenPass:
    """A screen's right to watch one table."""

    digest: str
    table_id: str


def new_screen() -> tuple[Screen, str]:
    """Creates a screen with an unused code. Returns it, and the secret for its cookie."""
    Screen.objects.filter(seen_at__lt=timezone.now() - FORGOTTEN_AFTER).delete()
    secret = secrets.token_urlsafe(32)
    while True:
        code = "".join(secrets.choice(_CODE_LETTERS) for _letter in range(_CODE_LENGTH))
        try:
            with transaction.atomic():
                fields = {"digest": digest_of(secret), "code": code, "seen_at": timezone.now()}
                return Screen.objects.create(**fields), secret
        except IntegrityError:
            continue


def screen_for_secret(secret: str) -> Screen | None:
    """The screen whose cookie has this secret."""
    return Screen.objects.filter(digest=digest_of(secret)).first()


def code_last_used_by(host_id: int) -> str:
    screens = Screen.objects.filter(table__host=host_id).order_by("-seen_at")
    return screens.values_list("code", flat=True).first() or ""


def table_shown_on(typed_code: str) -> str | None:
    return (
        Screen.objects.filter(code=_normalized(typed_code)).values_list("table", flat=True).first()
    )


def _normalized(typed_code: str) -> str:
    return "".join(letter for letter in typed_code.upper() if letter.isalnum())


def still_paired(passes: Collection[ScreenPass]) -> set[ScreenPass]:
    """Those of these passes whose screen still shows that table."""
    screens = Screen.objects.filter(digest__in=[each.digest for each in passes])
    return {ScreenPass(*row) for row in screens.values_list("digest", "table_id")} & set(passes)


def pair(table_id: str, person: Person, typed_code: str) -> TableState:
    """Shows a table on the screen with this code. Before the start, that turns room mode on."""
    with locked_table(table_id, person) as table:
        table.require_host(person)
        screen = _lock_available_screen(person, typed_code)
        Screen.objects.filter(pk=screen.pk).update(table=table.id, page="")
        return change_table(table.id, _turn_room_mode_on).table


def _turn_room_mode_on(change: Change) -> None:
    if change.table.status == Status.OPEN and not change.table.room:
        change.update(room=True)


def show_page(person: Person, typed_code: str, path: str) -> None:
    """Sends a screen to a page instead of a table. Call it in a transaction.

    The page must need no login, and must offer a way back to `/tv`.
    """
    Screen.objects.filter(pk=_lock_available_screen(person, typed_code).pk).update(
        table=None, page=path
    )


def _lock_available_screen(person: Person, typed_code: str) -> Screen:
    """Locks the screen with this code. Refuses one that shows another host's unfinished game."""
    code = _normalized(typed_code)
    screen = Screen.objects.select_for_update().filter(code=code).first()
    if screen is None:
        raise NotFound("unknown_code", _("No screen shows the code “%(code)s”.", code=code))
    showing = screen.table
    if showing and showing.ended_at is None and showing.host_id != person.id:
        detail = _("That screen is showing another game. Press Disconnect on it first.")
        raise Conflict("screen_busy", detail)
    return screen


def unpair(table_id: str, person: Person) -> TableState:
    """Takes a table off every screen."""
    with locked_table(table_id, person) as table:
        table.require_host(person)
        Screen.objects.filter(table=table.id).update(table=None)
        return table
