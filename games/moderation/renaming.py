"""Changes a player's name wherever it has been copied."""

import secrets
from functools import partial

from accounts import names
from accounts.models import Player, User
from games.campaigns import renaming as campaigns
from games.engine.refusals import Conflict
from games.engine.text import phrase as _
from games.moderation.models import Report
from games.tables import chat, lists
from games.tables.change import Change
from games.tables.commands import seating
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
    campaigns.rename(player, former)
    said = Message.objects.filter(author=player)
    said.update(name=name)
    spoken_at = said.filter(table__ended_at=None).values_list("table", flat=True)
    for table_id in sorted({*lists.ids_of_tables_with(player.pk), *spoken_at}):
        change_table(table_id, partial(_rename_at_table, Person.of(player), former))


def _rename_at_table(person: Person, former: str, change: Change) -> None:
    seating.refresh_person(person, change)
    for seat in change.table.seats:
        if seat.owner.id == person.id:
            others = (other.name for other in change.table.seats if other.number != seat.number)
            nickname = seat.nickname and names.numbered_apart(person.name, others)
            change.update_seat(seat, nickname=nickname)
            # Whoever plays a seat that has moved to their phone is reported under its name.
            reports = Report.objects.filter(table=change.table.id, name__in=(former, seat.nickname))
            reports.filter(player=seat.holder.id).exclude(player=person.id).update(name=person.name)
    if not (person.is_guest or change.table.ended):
        seating.rename_namesake(change, person)
    chat.update_names(change)
