from functools import cache

from django import template
from django.contrib.staticfiles import finders
from django.utils.translation import gettext

from games import catalog
from games.engine.text import Phrase

register = template.Library()


@register.filter
def translated(phrase: Phrase) -> str:
    return phrase.render(gettext)


@register.filter
def game_title(game: str) -> str:
    """A game that has been taken off the site is still in its players' records."""
    return translated(catalog.LISTINGS[game].about.title) if game in catalog.LISTINGS else game


@register.filter
@cache
def game_file(game: str, name: str) -> str:
    """The game's own file or, if it brings none, the generic screen's."""
    return f"{game}/{name}" if finders.find(f"{game}/{name}") else f"generic/{name}"
