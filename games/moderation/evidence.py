"""Gathers the reports and chat that a moderator is shown for a case.

While a game runs, that is no more than they could see as a visitor.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import QuerySet

from games.engine.rules import TABLE_CHANNEL
from games.moderation.models import Case, Report
from games.tables.domain.chat import SPECTATORS_CHANNEL
from games.tables.models import Message, Table

OPEN_CHANNELS = (TABLE_CHANNEL, SPECTATORS_CHANNEL)
_LINES_BEFORE, _LINES_AFTER = 8, 3


@dataclass(frozen=True)
class Exhibit:
    """A case's reports from one table, or from none, with the chat around them."""

    table: Table | None
    reports: Sequence[Report]
    lines: Sequence[Message]
    reported: set[int | None]

    @property
    def running(self) -> bool:
        """Whether its game is in play. If so the notes are hidden, as they may name a hand."""
        return self.table is not None and is_running(self.table)


def is_running(table: Table) -> bool:
    return table.started_at is not None and table.ended_at is None


def readable(table: Table, moderator_id: int) -> QuerySet[Message]:
    """The table's messages that this moderator may read now."""
    if not is_running(table):
        return table.messages.all()
    holders = table.seats.values_list("owner", "controller")
    seated = any(moderator_id in pair for pair in holders)
    return table.messages.filter(channel__in=[TABLE_CHANNEL] if seated else OPEN_CHANNELS)


def exhibits_of(case: Case, moderator_id: int) -> list[Exhibit]:
    by_table: dict[Table | None, list[Report]] = {}
    for report in case.reports.select_related("table", "reporter", "message").order_by("pk"):
        by_table.setdefault(report.table, []).append(report)
    return [
        Exhibit(
            table,
            reports,
            _messages_around(readable(table, moderator_id), reports) if table else [],
            {report.message_id for report in reports},
        )
        for table, reports in by_table.items()
    ]


def _messages_around(messages: QuerySet[Message], reports: Sequence[Report]) -> list[Message]:
    found: dict[int, Message] = {}
    in_order = messages.order_by("number")
    for report in reports:
        if report.message:
            before = in_order.filter(number__lte=report.message.number)
        else:
            before = in_order.filter(at__lte=report.at)
        after = in_order.exclude(pk__in=before)
        for line in (*before.reverse()[:_LINES_BEFORE], *after[:_LINES_AFTER]):
            found[line.number] = line
    return [found[number] for number in sorted(found)]
