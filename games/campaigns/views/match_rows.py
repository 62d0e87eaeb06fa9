"""Matches and ledger lines, made ready for a template."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext as _

from games.campaigns import ledger, results
from games.campaigns.models import CampaignMatch, LedgerLine, Member
from games.campaigns.results import MatchResult
from games.campaigns.standings import Played, Season
from games.engine.values import Json
from games.tables.models import Status


@dataclass(frozen=True)
class MatchRow:
    match: CampaignMatch
    link: str
    members: list[Member]
    note: str
    # It waits for the viewer.
    urgent: bool

    @property
    def names(self) -> list[str]:
        return [member.name for member in self.members]


@dataclass(frozen=True)
class Entry:
    """A ledger line, with its members looked up."""

    line: LedgerLine
    placings: list[Json]
    author: Member | None
    witness: Member | None
    new_leader: Member | None


def rows_for(
    matches: Iterable[CampaignMatch], season: Season, viewer: Member | None
) -> list[MatchRow]:
    counted = {played.match_id: played for played in season.results}
    rows = []
    for match in matches:
        played = counted.get(match.pk)
        seating = sorted(match.seating, key=played.ranks.__getitem__) if played else match.seating
        note, urgent = _status_of(match, played, season, viewer)
        at_table = match.table_id and not played
        link = reverse("table", args=[match.table_id]) if at_table else match.get_absolute_url()
        rows.append(MatchRow(match, link, [season.rows[m].member for m in seating], note, urgent))
    return sorted(rows, key=lambda row: not row.urgent)


def _status_of(
    match: CampaignMatch, played: Played | None, season: Season, viewer: Member | None
) -> tuple[str, bool]:
    if played:
        winners = [member for member in played.ranks if played.won_by(member)]
        if len(winners) != 1:
            return _("Finished"), False
        return _("%(name)s won") % {"name": season.rows[winners[0]].member.name}, False
    if match.lines.exists():
        return _("Void"), False
    if match.report_id:
        asked = viewer is not None and ledger.may_confirm(match, viewer)
        return (_("Please confirm") if asked else _("To be confirmed")), asked
    if match.table and match.table.ended_at:
        return str(Status(match.table.status).label), False
    if viewer and viewer.pk in match.seating:
        return _("Your table"), True
    return (_("Online") if match.table_id else _("Real cards")), False


def with_points(result: MatchResult | None, season: Season) -> list[Json]:
    """The placings of a line or a report, best first, each with its member and their points."""
    if result is None:
        return []
    return [
        each._asdict()
        | {"member": season.rows[each.member].member, "points": result.points_of(each.member)}
        for each in sorted(result.placings, key=lambda each: each.rank)
    ]


def entries(lines: Sequence[LedgerLine], season: Season) -> list[Entry]:
    leaders = season.leaders()
    entered = results.of_lines(LedgerLine.objects.filter(pk__in=[line.pk for line in lines]))

    def member(key: int | None) -> Member | None:
        return season.rows[key].member if key else None

    return [
        Entry(
            line,
            with_points(entered.get(line.pk), season),
            member(line.author_id),
            member(line.witness_id),
            leaders.get(line.match_id) if line.number == 1 else None,
        )
        for line in lines
    ]
