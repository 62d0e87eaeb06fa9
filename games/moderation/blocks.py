"""Muting and blocking, by a player for themselves."""

from functools import partial

from django.db import transaction
from django.db.models import Q

from accounts.models import Block, Player
from games.engine.refusals import Conflict
from games.engine.text import phrase as _
from games.tables.commands import seating
from games.tables.models import Invitation, Status, Table
from games.tables.services.writer import change_table

MOST_BLOCKS = 1000


@transaction.atomic
def set_level(owner_id: int, target: Player, level: str) -> None:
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
            change_table(table_id, partial(seating.show_out, target.pk))
        waiting = Invitation.objects.filter(table__status=Status.OPEN)
        between = Q(player=owner_id, table__host=target) | Q(player=target, table__host=owner_id)
        for table_id, player_id in waiting.filter(between).values_list("table", "player"):
            change_table(table_id, partial(seating.uninvite, player_id))


def merge_guest(guest: Player, member: Player) -> None:
    """Logging in neither loses a guest's blocks nor escapes other people's."""
    for block in Block.objects.filter(owner=guest) | Block.objects.filter(target=guest):
        owner, target = (member if p == guest else p for p in (block.owner, block.target))
        if owner != target:
            Block.objects.get_or_create(owner=owner, target=target, defaults={"level": block.level})
