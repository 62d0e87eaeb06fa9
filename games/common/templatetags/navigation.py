"""Template tags that show where on the site a page is."""

from django import template
from django.utils.safestring import SafeString

register = template.Library()

# By the first part of a page's address. Each area has its picture in static/site/frame.css.
_AREAS = {
    "play": ("", "games", "tables", "pair", "scorepads"),
    "campaigns": ("campaigns", "join", "claim"),
    "leaderboards": ("leaderboards",),
    "desk": ("desk",),
    "files": ("players", "me", "accounts", "notices"),
}


@register.simple_tag(takes_context=True)
def site_area(context: template.Context) -> str:
    """The name of the area of the site that this page is in.

    It is empty for the server error page, which is rendered with no request.
    """
    start = context["request"].path.split("/")[1] if "request" in context else None
    return next((area for area, starts in _AREAS.items() if start in starts), "")


@register.simple_tag(takes_context=True)
def aria_current(context: template.RequestContext, *routes: str) -> str:
    """Marks a link as the one that leads here, if this page has one of these routes."""
    here = context.request.resolver_match
    return SafeString(' aria-current="page"') if here and here.url_name in routes else ""
