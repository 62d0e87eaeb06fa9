"""Says where a player finished. static/tables/standings.js has the same sentences."""

from django import template
from django.utils.translation import gettext as _

register = template.Library()


@register.filter
def place_among(rank: int, players: int) -> str:
    """A finishing place as people say it, such as "2nd of 4"."""
    by_last_digit = {
        1: _("%(rank)sst of %(players)s"),
        2: _("%(rank)snd of %(players)s"),
        3: _("%(rank)srd of %(players)s"),
    }
    irregular = None if rank % 100 in (11, 12, 13) else by_last_digit.get(rank % 10)
    return (irregular or _("%(rank)sth of %(players)s")) % {"rank": rank, "players": players}
