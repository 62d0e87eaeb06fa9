from django import template
from django.utils.translation import gettext

from games import catalog
from games.engine.text import Phrase

register = template.Library()


@register.filter
def translated(phrase: Phrase) -> str:
    return phrase.render(gettext)


@register.filter
def game_title(game: str) -> str:
    return translated(catalog.listing_of(game).about.title)


@register.filter
def game_file(game: str, name: str) -> str:
    return f"{game}/{name}"
