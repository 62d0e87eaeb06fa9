"""Turns whoever submits a form into a player."""

from functools import partial

from django.db import transaction
from django.http import HttpRequest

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


def person_or_new_guest(request: HttpRequest, default_nickname: str = "") -> Person:
    """The visitor's player, or a new guest under the posted nickname.

    A guest who posts another nickname is renamed, for the tables that they join from now on.
    """
    player = player_of(request)
    nickname = request.POST.get("nickname", "").strip()
    if player and not (player.is_guest and nickname not in ("", player.name)):
        return Person.of(player)
    form = NicknameForm({"nickname": nickname or default_nickname})
    if not form.is_valid():
        raise Invalid("bad_nickname", verbatim(str(form.errors["nickname"][0])))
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
