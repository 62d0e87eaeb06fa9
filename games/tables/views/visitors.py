"""Turns whoever submits a form into a player."""

from functools import partial

from django.conf import settings
from django.db import transaction
from django.http import HttpRequest
from django.utils import translation

from accounts import guests
from accounts.auth.identity import player_of
from accounts.forms.account import NicknameForm
from accounts.rate_limits import NEW_GUESTS
from games.common import throttling
from games.common.person import Person
from games.engine.refusals import Invalid
from games.engine.text import verbatim
from games.tables.commands import seating
from games.tables.queries import permissions, player_tables
from games.tables.services.writer import change_each_table

_NICKNAME_CHOSEN = "nickname_chosen"


def needs_nickname(request: HttpRequest) -> bool:
    """Whether the visitor is a stranger, or a guest who was called "Guest" without being asked."""
    player = player_of(request)
    if player is None:
        return True
    unasked = player.is_guest and not request.session.get(_NICKNAME_CHOSEN)
    return unasked and player.name in _default_nicknames()


def _default_nicknames() -> set[str]:
    names = set()
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            names.add(translation.gettext("Guest"))
    return names


def person_or_new_guest(request: HttpRequest, default_nickname: str = "") -> Person:
    """The visitor's player, or a new guest under the posted nickname.

    A guest who posts another nickname is renamed, for the tables that they join from now on.
    Without a default, a guest who has never chosen a nickname must post one.
    """
    player = player_of(request)
    nickname = request.POST.get("nickname", "").strip()
    must_choose = not default_nickname and needs_nickname(request)
    if player and not (must_choose or (player.is_guest and nickname not in ("", player.name))):
        return Person.of(player)
    form = NicknameForm({"nickname": nickname or default_nickname})
    if not form.is_valid():
        raise Invalid("bad_nickname", verbatim(str(form.errors["nickname"][0])))
    if nickname in _default_nicknames():
        request.session[_NICKNAME_CHOSEN] = True
    if player:
        with transaction.atomic():
            player.name = form.cleaned_data["nickname"]
            player.save(update_fields=["name"])
            refresh = partial(seating.refresh_person, Person.of(player))
            change_each_table(player_tables.ids_of_tables_with(player.pk), refresh)
        return Person.of(player)
    permissions.require_guests_allowed()
    throttling.enforce(NEW_GUESTS)
    return Person.of(guests.become_guest(request.session, form.cleaned_data["nickname"]))
