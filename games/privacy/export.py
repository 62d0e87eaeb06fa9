"""All that the site holds on one player, as an archive. It holds nothing that they may not know."""

import io
import json
from dataclasses import asdict
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from allauth.account.models import EmailAddress
from allauth.mfa.models import Authenticator
from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import QuerySet

from accounts.models import AuditEntry, Player, Preferences, Token
from accounts.portraits import drawing
from games.campaigns.models import Reply, Scorepad
from games.common.person import Person
from games.engine.values import Json
from games.moderation import cases
from games.ratings.models import RatingChange
from games.tables import storage
from games.tables.domain.state import TableState
from games.tables.models import Message
from games.tables.queries import history, player_tables
from games.tables.services import marks, notes
from games.tables.services.faults import show_table


def archive_of(player: Player) -> bytes:
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:

        def add(name: str, content: Json) -> None:
            text = json.dumps(content, cls=DjangoJSONEncoder, ensure_ascii=False, indent=1)
            archive.writestr(name, text)

        add("account.json", _account_json(player))
        archive.writestr("portrait.svg", drawing.draw(player.portrait))
        for table_id in player_tables.ids_of_tables_with(player.pk):
            table = storage.load(table_id)
            add(f"tables/{table.id}.json", _table_json(table, Person.of(player)))
            if table.started and table.ended:
                add(f"records/{table.id}.json", history.game_record(table))
    return packed.getvalue()


def _account_json(player: Player) -> Json:
    account, secret = {"user__player": player}, player_tables.with_seat_transferred(player.pk)
    said = Message.objects.filter(author=player).exclude(table__in=secret)
    reports: QuerySet[Any] = cases.filed_by(player).exclude(table__in=secret)
    alerts = player.alerts.exclude(link__in=[table.get_absolute_url() for table in secret])
    decided = ("kind", "reason", "at", "until", "old_name", "new_name", "undone_at", "undo_reason")
    lists_by_name: dict[str, QuerySet[Any, Any]] = {
        "emails": EmailAddress.objects.filter(**account).values("email", "verified", "primary"),
        "two_factor": Authenticator.objects.filter(**account).values("type", "created_at"),
        "tokens": Token.objects.filter(account__player=player).values("label", "created_at"),
        "results": player.placings.values(
            *("result__game", "result__table", "result__ended_at", "result__voided"),
            *("seat", "rank", "score", "resigned", "side", "figures"),
        ),
        "ratings": RatingChange.objects.filter(rating__player=player).values(
            "rating__game", "number", "before", "after"
        ),
        "messages": said.values("table", "text", "at", "hidden"),
        "campaigns": player.memberships.values("campaign", "campaign__name", "organiser", "state"),
        "replies": Reply.objects.filter(member__player=player).values("night__starts_at", "answer"),
        "preferences": Preferences.objects.filter(player=player).values(),
        "holidays": player.holidays.values("first_day", "last_day"),
        "push": player.push_subscriptions.values("endpoint", "created_at"),
        "alerts": alerts.values("kind", "link", "at"),
        "visits": player.visits.values("table", "at"),
        "invitations": player.invitations.values("table"),
        "blocks": player.blocks.values("target__name", "level"),
        "reports": reports.values("subject", "category", "shown_name", "note", "table", "at"),
        "decisions": player.sanctions.values(*decided),
        "appeals": player.appeals.values("sanction__kind", "text", "answer"),
        "actions": AuditEntry.objects.filter(actor=player).values(
            "at", "action", "about", "details"
        ),
    }
    listed = {name: list(rows.order_by("pk")) for name, rows in lists_by_name.items()}
    for report in listed["reports"]:
        report["name"] = report.pop("shown_name")
    return {
        "name": player.name,
        "kind": player.kind,
        "portrait": player.portrait,
        "created_at": player.created_at,
        "last_login": player.account.last_login if player.account else None,
        "notices": [{"at": notice.at, "text": notice.text} for notice in player.notices.all()],
        "scorepads": [_scorepad_json(pad) for pad in player.scorepads.order_by("pk")],
        **listed,
    }


def _scorepad_json(pad: Scorepad) -> Json:
    rounds = [asdict(each) for each in pad.written]
    return {"game": pad.game, "names": pad.names, "rounds": rounds, "created_at": pad.created_at}


def _table_json(table: TableState, person: Person) -> Json:
    viewer = table.viewer(person.id)
    shown = {
        "table": show_table(table, person.id),
        "events": history.events_after(table, viewer, 0),
    }
    if viewer is None:
        return shown
    return shown | {"notes": notes.notes_of(table, person)} | marks.marks_of(table, person)
