"""Muting and blocking, by a player for themselves."""

from functools import partial

from django.db import transaction
from django.db.models import Q

from accounts.models import Block, Player
from games.engine.refusals import Conflict
from games.engine.text import phrase as _
from games.tables.commands import seating, unseating
from games.tables.models import Invitation, Status, Table
from games.tables.services.writer import change_table

MOST_BLOCKS = 1000


@transaction.atomic
def set_level(owner_id: int, target: Player, level: str) -> None:
    """Mutes or blocks the target, or, given any other level, lifts that.

    A block also removes them from the owner's open tables, and ends invitations between the two.
    """
    own = Block.objects.filter(owner=owner_id)
    if level not in Block.Level.values:
        own.filter(target=target).delete()
        return
    if own.exclude(target=target).count() >= MOST_BLOCKS:
        raise Conflict("full", _("You can mute or block %(most)s people.", most=MOST_BLOCKS))
    Block.objects.update_or_create(owner_id=owner_id, target=target, defaults={"level": level})
    if level == Block.Level.BLOCK:
        hosted = Table.objects.filter(host=owner_id, status=Status.OPEN, seats__owner=target)
        for table_id in hosted.order_by("pk").values_list("pk", flat=True):
            change_table(table_id, partial(unseating.remove_from_open_table, target.pk))
        waiting = Invitation.objects.filter(table__status=Status.OPEN)
        between = Q(player=owner_id, table__host=target) | Q(player=target, table__host=owner_id)
        for table_id, player_id in waiting.filter(between).values_list("table", "player"):
            change_table(table_id, partial(seating.uninvite, player_id))
