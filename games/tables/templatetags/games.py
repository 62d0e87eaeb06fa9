"""Template tags and filters for games: titles, static files, box facts and link previews."""

import logging
from functools import cache
from math import ceil

from django import template
from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.utils.translation import gettext

from games import catalog
from games.common import links
from games.engine.text import Phrase

logger = logging.getLogger(__name__)
register = template.Library()


@register.filter
def translated(phrase: Phrase) -> str:
    return phrase.render(gettext)


@register.filter
def game_title(game: str) -> str:
    """A game's translated title, or its id if it has been taken off the site."""
    return translated(catalog.LISTINGS[game].about.title) if game in catalog.LISTINGS else game


@register.filter
@cache
def game_file(game: str, name: str) -> str:
    """The path of a game's own static file or, if it has none, of the generic one."""
    return f"{game}/{name}" if finders.find(f"{game}/{name}") else f"generic/{name}"


@register.simple_tag
def game_facts(listing: catalog.Listing) -> dict[str, int]:
    """A game's fewest and most seats and usual minutes, for its box. Empty if the game fails."""
    try:
        options = listing.rules.options_type()
        seats = listing.rules.seat_counts(options)
        length = listing.about.estimate(listing.about.usual_seats, options.model_dump(mode="json"))
    except Exception:
        logger.exception("The game %s cannot give its seats and length", listing.rules.game)
        return {}
    return {"fewest": seats[0], "most": seats[-1], "minutes": 5 * ceil(length.minutes / 5)}


@register.inclusion_tag("link_preview.html", takes_context=True)
def link_preview(
    context: template.RequestContext, title: str, description: str, game: str = ""
) -> dict[str, object]:
    """The tags from which chat services draw a link's preview.

    Pass nothing private: they keep what they fetch, and show it to all who see the link.
    """
    picture = static(game_file(game, "preview.png") if game else "site/preview.png")
    return {
        "site": context["hub"].name,
        "title": title,
        "description": description,
        "picture": links.absolute_url(context.request, picture),
    }
