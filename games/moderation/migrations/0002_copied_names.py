"""Finds whose names the stored remarks and alerts hold, so that they can follow a renaming."""

import re
from typing import Any

from django.db import migrations
from django.db.models import Q

from games.moderation.migrations._released_remarks import REMARKS

SLOT = re.compile(r"%\((\w+)\)s")
# A remark's text and slots in turn, and the pattern that reads its names.
Wording = tuple[list[str], re.Pattern[str]]


def pattern_of(pieces: list[str]) -> re.Pattern[str]:
    pattern = ""
    for place, piece in enumerate(pieces):
        if place % 2 == 0:
            pattern += re.escape(piece)
        else:
            pattern += f"(?P={piece})" if piece in pieces[1:place:2] else f"(?P<{piece}>.+)"
    return re.compile(pattern)


class Seats:
    """A table's seats, by every name that they are known to have had."""

    def __init__(self, apps: Any, table_id: str) -> None:
        rows = apps.get_model("tables", "Seat").objects.filter(table=table_id)
        self.seats = {seat.number: seat for seat in rows.select_related("owner")}
        owned = {seat.owner_id: number for number, seat in self.seats.items()}
        renamings = apps.get_model("moderation", "Sanction").objects.filter(
            kind="rename", player__in=owned
        )
        self.numbers: dict[str, int] = {}
        for each in renamings:
            self.numbers |= dict.fromkeys((each.old_name, each.new_name), owned[each.player_id])
        # People last, since a member may have a bot's name.
        for seat in sorted(self.seats.values(), key=lambda seat: seat.owner.kind != "bot"):
            self.numbers |= dict.fromkeys((seat.nickname, self.name(seat.number)), seat.number)
        self.deleted: list[int] = [
            n for n, seat in self.seats.items() if seat.owner.kind == "deleted"
        ]

    def name(self, number: int) -> str:
        seat = self.seats[number]
        return str(seat.nickname if seat.owner.kind == "guest" else seat.owner.name)

    def part_for(self, name: str) -> str | int:
        """A name that nothing else remembers was erased with its account."""
        return self.numbers.get(name, self.deleted[0] if len(self.deleted) == 1 else "Former agent")


def parts_of(text: str, wordings: list[Wording], seats: Seats) -> list[str | int]:
    """Reads it as the wording that leaves the fewest names unknown."""
    found = [(pieces, match) for pieces, pattern in wordings if (match := pattern.fullmatch(text))]
    if not found:
        return [text]
    pieces, match = min(
        found, key=lambda each: sum(name not in seats.numbers for name in each[1].groups())
    )
    return [seats.part_for(match[piece]) if i % 2 else piece for i, piece in enumerate(pieces)]


def split_remarks(apps: Any, schema_editor: Any) -> None:
    messages = apps.get_model("tables", "Message").objects
    wordings = [(pieces, pattern_of(pieces)) for pieces in map(SLOT.split, REMARKS)]
    by_bots = messages.filter(author__kind="bot")
    for table_id in list(by_bots.values_list("table", flat=True).distinct()):
        seats, lines = Seats(apps, table_id), list(by_bots.filter(table=table_id))
        for line in lines:
            line.parts = parts_of(line.text, wordings, seats)
            line.text = "".join(seats.name(p) if isinstance(p, int) else p for p in line.parts)
            line.name = seats.name(line.seat)
        messages.bulk_update(lines, ["parts", "text", "name"])


def point_alerts_to_players(apps: Any, schema_editor: Any) -> None:
    alerts = apps.get_model("notifications", "Alert").objects
    players = apps.get_model("accounts", "Player").objects
    naming = alerts.filter(Q(key__startswith="invitation:") | Q(key__startswith="request:"))
    for alert in list(naming):
        table_id, values, slot = alert.key.split(":")[1], alert.phrase["values"], "host"
        if "request" in values:
            values, slot = values["request"]["values"], "name"
        seats = Seats(apps, table_id)
        hosts = players.filter(name=values[slot], hosted_tables=table_id)
        player_id = hosts.values_list("pk", flat=True).first()
        if player_id is None and isinstance(seat := seats.part_for(values[slot]), int):
            player_id = seats.seats[seat].owner_id
        values[slot] = {"player": player_id, "table": table_id}
        alert.save(update_fields=["phrase"])


class Migration(migrations.Migration):
    dependencies = [
        ("moderation", "0001_initial"),
        ("notifications", "0002_slow_games"),
        ("tables", "0008_message_parts"),
    ]

    operations = [
        migrations.RunPython(split_remarks, migrations.RunPython.noop),
        migrations.RunPython(point_alerts_to_players, migrations.RunPython.noop),
    ]
