"""Activates the time zone in which a page's dates are shown, and its date filters are read."""

from functools import cache
from urllib.parse import unquote
from zoneinfo import ZoneInfo, available_timezones

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from accounts.auth.identity import player_of
from accounts.models import Preferences

# Set by static/site/time-zone.js.
_COOKIE = "time_zone"
_SESSION_KEY = "time_zone_saved"

_known_zones = cache(available_timezones)


def _reported_zone(request: HttpRequest) -> str | None:
    reported = unquote(request.COOKIES.get(_COOKIE, ""))
    return reported if reported in _known_zones() else None


class TimeZoneMiddleware(MiddlewareMixin):
    """Activates the zone that the browser reports, else the player's own setting, else UTC.

    Until a player saves their hours, that setting follows their browser, so that the times in
    their mail and notices are in their zone too.
    """

    def process_request(self, request: HttpRequest) -> None:
        if reported := _reported_zone(request):
            timezone.activate(ZoneInfo(reported))
            _save_as_default(request, reported)
        elif player := player_of(request):
            timezone.activate(Preferences.of(player.pk).zone)

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        timezone.deactivate()
        return response


def _save_as_default(request: HttpRequest, zone: str) -> None:
    player = player_of(request)
    if player and request.session.get(_SESSION_KEY) != [player.pk, zone]:
        Preferences.objects.get_or_create(player=player)
        Preferences.objects.filter(player=player, hours_set_at=None).update(time_zone=zone)
        request.session[_SESSION_KEY] = [player.pk, zone]
