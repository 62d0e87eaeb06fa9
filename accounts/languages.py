"""Which language a reader gets where there is no page request to say: in alerts and on sockets."""

from collections.abc import Iterable

from django.conf import settings
from django.http import HttpRequest, HttpResponse, parse_cookie
from django.utils import translation
from django.utils.deprecation import MiddlewareMixin

from accounts.identity import player_of
from accounts.models import Player, Preferences


def language_of(player_id: int) -> translation.override:
    """Within this block, text is in the player's language."""
    return translation.override(Preferences.of(player_id).language or settings.LANGUAGE_CODE)


def asked_for_in(raw_headers: Iterable[tuple[bytes, bytes]]) -> str:
    """What a page would be in, given the headers that opened a socket."""
    headers = {name: value.decode("latin-1") for name, value in raw_headers}
    request = HttpRequest()
    request.COOKIES = parse_cookie(headers.get(b"cookie", ""))
    request.META["HTTP_ACCEPT_LANGUAGE"] = headers.get(b"accept-language", "")
    return translation.get_language_from_request(request)


def remember(player: Player, language: str) -> None:
    Preferences.objects.update_or_create(player=player, defaults={"language": language})


class LanguageMiddleware(MiddlewareMixin):
    """Most never touch the switch, so their browser's language stands until they do."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        language = request.LANGUAGE_CODE
        if language != settings.LANGUAGE_CODE and response.status_code < 400:
            player = player_of(request) if request.session.accessed else None
            if player and not Preferences.of(player.pk).language:
                remember(player, language)
        return response
