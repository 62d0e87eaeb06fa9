"""Changes a player's name wherever it has been copied."""

import secrets

from accounts import names
from accounts.models import Player, User
from games.campaigns import renaming as campaigns
from games.common.person import Person
from games.engine.refusals import Conflict
from games.engine.text import phrase as _
from games.moderation.models import Report
from games.tables.models import Message
from games.tables.queries import player_tables
from games.tables.services.renaming import rename_at_table


def neutral_name() -> str:
    """A name that nobody has, such as "Agent 12345"."""
    while User.objects.resembling(name := f"Agent {10_000 + secrets.randbelow(90_000)}").exists():
        pass
    return name


def rename(player: Player, name: str, still_logs_in_as: str = "") -> None:
    """Renames a player everywhere. A member can also log in as `still_logs_in_as`."""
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
    for table_id in sorted({*player_tables.ids_of_tables_with(player.pk), *spoken_at}):
        for seat in rename_at_table(table_id, Person.of(player)).seats:
            # Whoever plays a seat that has moved to their phone is reported under its name.
            if seat.owner.id == player.pk != seat.holder.id:
                reports = Report.objects.filter(table=table_id, name__in=(former, seat.nickname))
                reports.filter(player=seat.holder.id).update(name=name)
