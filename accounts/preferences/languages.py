"""Chooses a player's language for alerts and sockets, which have no page request to go by."""

from collections.abc import Iterable

from django.conf import settings
from django.http import HttpRequest, parse_cookie
from django.utils import translation

from accounts.models import Player, Preferences


def language_of(player_id: int) -> translation.override:
    """A context manager that activates the player's language."""
    return translation.override(Preferences.of(player_id).language or settings.LANGUAGE_CODE)


def language_from_headers(raw_headers: Iterable[tuple[bytes, bytes]]) -> str:
    """The language that a socket's opening headers ask for, chosen as it is for a page."""
    headers = {name: value.decode("latin-1") for name, value in raw_headers}
    request = HttpRequest()
    request.COOKIES = parse_cookie(headers.get(b"cookie", ""))
    request.META["HTTP_ACCEPT_LANGUAGE"] = headers.get(b"accept-language", "")
    return translation.get_language_from_request(request)


def start_with_current(player: Player) -> None:
    """Gives a new player the language of the page on which they signed up or became a guest."""
    if translation.get_language() != settings.LANGUAGE_CODE:
        remember(player, translation.get_language())


def remember(player: Player, language: str) -> None:
    """Saves the pages' language for alerts too, unless the player has chosen one for those."""
    if not Preferences.of(player.pk).language_chosen:
        Preferences.objects.update_or_create(player=player, defaults={"language": language})


def choose(player: Player, language: str) -> None:
    """Sets the language of the player's mail and push, which nothing else changes afterwards."""
    chosen = {"language": language, "language_chosen": True}
    Preferences.objects.update_or_create(player=player, defaults=chosen)
