"""Which time zone a page's dates are written in, and its date filters are read in."""

from functools import cache
from urllib.parse import unquote
from zoneinfo import ZoneInfo, available_timezones

from django.http import HttpRequest
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from accounts.identity import player_of
from accounts.models import Preferences

# Set by static/site/time-zone.js.
COOKIE = "time_zone"

_known_zones = cache(available_timezones)


def zone_of(request: HttpRequest) -> ZoneInfo:
    """The zone that the browser reports, else the one in the player's settings, else UTC."""
    if (reported := unquote(request.COOKIES.get(COOKIE, ""))) in _known_zones():
        return ZoneInfo(reported)
    player = player_of(request)
    return (Preferences.of(player.pk) if player else Preferences()).zone


class TimeZoneMiddleware(MiddlewareMixin):
    """Makes the reader's zone Django's current one, for the rest of the request."""

    def process_request(self, request: HttpRequest) -> None:
        timezone.activate(zone_of(request))
