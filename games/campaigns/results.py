"""Reads and writes a match's seats and its `Result` rows, which campaigns see by member."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from operator import itemgetter
from typing import Any, NamedTuple

from django.db.models import F, QuerySet

from games.campaigns.models import CampaignMatch, LedgerLine, MatchSeat
from games.ratings.points import match_points
from games.tables.models import Placing, Result

# Points are counted in units this small. Every table size up to 24 divides it, so sums are exact.
UNITS_A_POINT = 5354228880


def as_points(units: int) -> float:
    return round(units / UNITS_A_POINT, 2)


class MemberPlacing(NamedTuple):
    member: int
    rank: int
    score: int | None


@dataclass(frozen=True)
class MatchResult:
    """How a match ended for each member, as a form, a report or a ledger line has it."""

    placings: list[MemberPlacing]
    teams: bool
    drawn: bool

    @cached_property
    def ranks(self) -> dict[int, int]:
        return {placing.member: placing.rank for placing in self.placings}

    @cached_property
    def units(self) -> dict[int, int]:
        """The match points of each member, in units."""
        points = match_points([*self.ranks.values()], teams=self.teams, drawn=self.drawn)
        return {
            member: worth.numerator * UNITS_A_POINT // worth.denominator
            for member, worth in zip(self.ranks, points, strict=True)
        }

    def points_of(self, member_id: int) -> float:
        return as_points(self.units[member_id])

    def won_by(self, member_id: int) -> bool:
        return self.ranks[member_id] == 1 and not self.drawn


def set_seats(match: CampaignMatch, members: Mapping[int, int]) -> None:
    """Replaces a match's seats, given a member's id for each seat's number."""
    match.seats.all().delete()
    MatchSeat.objects.bulk_create(
        MatchSeat(match=match, number=number, member_id=member)
        for number, member in members.items()
    )


def save(match: CampaignMatch, result: MatchResult, ended_at: datetime) -> Result:
    """Stores a result that was entered by hand. It is unrated, and in nobody's past games yet."""
    seats = dict(match.seats.values_list("member", "number"))
    row = Result.objects.create(
        game=match.game, teams=result.teams, drawn=result.drawn, rated=False, ended_at=ended_at
    )
    Placing.objects.bulk_create(
        Placing(result=row, seat=seats[member], rank=rank, score=score, resigned=False)
        for member, rank, score in result.placings
    )
    return row


def of_lines(lines: QuerySet[LedgerLine]) -> dict[int, MatchResult]:
    """Reads these lines' results in one query, and returns them by the id of the line.

    A void has no result, so it is left out. So is an online seat that no member held.
    """
    placed = lines.filter(result__placings__seat=F("match__seats__number"))
    return _read(placed, "result", "match__seats__member")


def of_report(match: CampaignMatch) -> MatchResult | None:
    """Reads the match's unconfirmed report, if it has one."""
    if match.report_id is None:
        return None
    placed = CampaignMatch.objects.filter(pk=match.pk, report__placings__seat=F("seats__number"))
    return _read(placed, "report", "seats__member").get(match.pk)


def _read(rows: QuerySet[Any], result: str, member: str) -> dict[int, MatchResult]:
    """Groups rows that are joined to placings and seats. The strings name those two joins."""
    columns = ("teams", "drawn", "placings__id", "placings__rank", "placings__score")
    values = rows.order_by().values_list("pk", member, *(f"{result}__{each}" for each in columns))
    found: dict[int, MatchResult] = {}
    for pk, member_id, teams, drawn, _id, rank, score in sorted(values, key=itemgetter(4)):
        if pk not in found:
            found[pk] = MatchResult([], teams, drawn)
        found[pk].placings.append(MemberPlacing(member_id, rank, score))
    return found
