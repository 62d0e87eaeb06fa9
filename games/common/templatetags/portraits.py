"""The template tag that shows somebody's portrait."""

from typing import Any

from django import template
from django.urls import reverse
from django.utils.html import format_html

from accounts.portraits import codes

register = template.Library()


@register.simple_tag
def portrait(who: Any) -> str:
    """A decorative image, whose size is the CSS variable `--portrait-size`.

    `who` is a code, a player, a seat, or a row with a `player`, such as a campaign's member.
    """
    url = reverse("portrait", args=[_code_of(who)])
    return format_html('<img class="portrait" src="{}" alt="" width="32" height="32">', url)


def _code_of(who: Any) -> str:
    """Somebody who is only a name, such as a held place, gets the portrait that the name gives."""
    if isinstance(who, str):
        return who if codes.is_valid(who) else codes.generate(who)
    person = getattr(who, "player", None) or who
    return getattr(person, "portrait", "") or codes.generate(getattr(who, "name", ""))
