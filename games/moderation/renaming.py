"""Changes a player's name wherever it has been copied."""

import secrets

from accounts import names
from accounts.models import Player, User
from games.campaigns import roster
from games.engine.refusals import Conflict
from games.engine.text import phrase as _
from games.tables import chat, lists
from games.tables.change import Change
from games.tables.models import Message
from games.tables.state import Person
from games.tables.writer import change_table


def neutral_name() -> str:
    while User.objects.resembling(name := f"Agent {10_000 + secrets.randbelow(90_000)}").exists():
        pass
    return name


def rename(player: Player, name: str, still_logs_in_as: str = "") -> None:
    former = player.name
    if account := player.account:
        if User.objects.resembling(name).exclude(pk=account.pk).exists():
            raise Conflict("name_taken", _("That name, or one that looks like it, is taken."))
        account.username, account.former_name_key = name, names.key_of(still_logs_in_as)
        account.save()
    player.name = name
    player.save(update_fields=["name"])
    roster.rename(player, former)

    def at_table(change: Change) -> None:
        person = Person.of(player)
        if change.table.host.id == person.id:
            change.update(host=person)
        for seat in change.table.seats:
            if seat.owner.id == person.id:
                change.update_seat(seat, owner=person, nickname=seat.nickname and name)
            if seat.controller.id == person.id:
                change.update_seat(seat, controller=person)
        chat.note_edit(change)

    said = Message.objects.filter(author=player)
    said.update(name=name)
    spoken_at = said.filter(table__ended_at=None).values_list("table", flat=True)
    for table_id in sorted({*lists.ids_of_tables_with(player.pk), *spoken_at}):
        change_table(table_id, at_table)
