"""Changes a player's portrait, and carries the change to their seats and messages."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.models import Player
from games import catalog
from games.tables.commands import chat, seating
from games.tables.domain.change import Change
from games.tables.models import Message, Table
from games.tables.queries import player_tables
from games.tables.services.writer import change_each_table

# People stay on at a table to talk. An older game keeps the faces that it was played with.
_LINGERING = timedelta(days=1)


@transaction.atomic
def choose(player: Player, code: str) -> None:
    """Saves a valid code as the player's portrait, and shows it at their present tables."""
    _save(player, code)
    present = Q(ended_at=None) | Q(ended_at__gt=timezone.now() - _LINGERING)
    tables = Table.objects.filter(present, seats__owner=player, game__in=catalog.LISTINGS)
    _refresh(player, list(tables.order_by("pk").values_list("pk", flat=True)))


def erase(player: Player) -> None:
    """Removes the portrait that a player chose from everywhere. Call it in a transaction."""
    if player.chosen_portrait:
        _save(player, "")
        _refresh(player, player_tables.ids_of_tables_with(player.pk))
        Message.objects.filter(author=player).update(portrait=player.portrait)


def merge_guest(guest: Player, member: Player) -> None:
    """Gives a member the portrait that they chose as a guest, unless they have chosen their own.

    The seats that have just become theirs then show it.
    """
    if guest != member:
        choose(member, member.chosen_portrait or guest.chosen_portrait)


def _save(player: Player, code: str) -> None:
    player.chosen_portrait = code
    player.save(update_fields=["chosen_portrait"])


def _refresh(player: Player, table_ids: list[str]) -> None:
    """Renews the portrait on the player's seat at these tables, and on what was said from it."""
    outdated: list[tuple[QuerySet[Message], str]] = []

    def refresh(change: Change) -> None:
        seats = change.table.seats
        seating.refresh_portrait(player.pk, change)
        for was, seat in zip(seats, change.table.seats, strict=True):
            if was.portrait != seat.portrait:
                # A stand-in speaks under the seat's name.
                theirs = Q(author=player) | Q(name=seat.name, portrait=was.portrait)
                said = Message.objects.filter(theirs, table=change.table.id)
                if said.exists():
                    outdated.append((said, seat.portrait))
                    chat.mark_edited(change)

    change_each_table(table_ids, refresh)
    for said, code in outdated:
        said.update(portrait=code)
