"""Looks up the names in a stored sentence as it is read, so that none outlives a renaming."""

from django.utils.translation import gettext as _

from accounts.models import Player
from games.tables.models import Seat


def current_name(player_id: int | None, table_id: str) -> str:
    """What the player is called now, at that table if they sit there."""
    player = Player.objects.filter(pk=player_id or 0).first()
    if player is None:
        return _("Someone")
    nicknames = Seat.objects.filter(table=table_id, owner=player).values_list("nickname", flat=True)
    return (player.is_guest and nicknames.first()) or player.name
