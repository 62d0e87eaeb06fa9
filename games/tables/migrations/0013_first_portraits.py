"""Gives every stored seat and message the portrait that its player begins with."""

from itertools import groupby, islice
from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Q, Subquery
from django.db.models.functions import Coalesce

from accounts.portraits import codes

_BATCH = 500


def _portrait_of(player: Any) -> str:
    return codes.generate(f"bot {player.name}" if player.kind == "bot" else f"player {player.pk}")


def give_portraits(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection.alias
    seats = apps.get_model("tables", "Seat").objects.using(database)
    messages = apps.get_model("tables", "Message").objects.using(database)
    players = apps.get_model("accounts", "Player").objects.using(database)

    table_ids = iter(list(seats.order_by().values_list("table", flat=True).distinct()))
    while batch := list(islice(table_ids, _BATCH)):
        rows = list(
            seats.filter(table__in=batch).select_related("owner").order_by("table", "number")
        )
        for _table_id, at_table in groupby(rows, lambda seat: seat.table_id):
            taken: list[str] = []
            for seat in at_table:
                seat.portrait = codes.distinct_from(taken, _portrait_of(seat.owner))
                taken.append(seat.portrait)
        seats.bulk_update(rows, ["portrait"], batch_size=_BATCH)

    for author in players.filter(pk__in=messages.values("author")):
        messages.filter(author=author).update(portrait=_portrait_of(author))
    # Before the start, a seat may have been somebody else's, so its number is not enough.
    spoken_from = seats.filter(
        Q(owner=OuterRef("author")) | Q(controller=OuterRef("author")), table=OuterRef("table")
    ).filter(number=OuterRef("seat"))
    messages.update(portrait=Coalesce(Subquery(spoken_from.values("portrait")), "portrait"))


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0009_portraits"),
        ("tables", "0012_portraits"),
    ]

    operations = [migrations.RunPython(give_portraits, migrations.RunPython.noop)]
