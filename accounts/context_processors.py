"""The context that accounts give to every template."""

from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from accounts.auth.identity import player_of
from accounts.mail import is_on
from accounts.models import SiteSettings


def player_and_site(request: HttpRequest) -> dict[str, object]:
    """Gives templates `me`, the request's player, and `hub`, the site's settings."""
    # An error page may be drawn before the middleware has run.
    me = SimpleLazyObject(lambda: hasattr(request, "user") and player_of(request))
    return {"me": me, "hub": SimpleLazyObject(SiteSettings.current)}


def mail_status(request: HttpRequest) -> dict[str, object]:
    """Gives templates `mail_is_on`."""
    return {"mail_is_on": is_on()}
