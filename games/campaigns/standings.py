"""Standings, worked out from the ledger each time that they are read."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import groupby

from games.campaigns import permissions, results
from games.campaigns.models import Campaign, LedgerLine, Member
from games.campaigns.results import UNITS_A_POINT, MatchResult, as_points
from games.engine.values import Json


@dataclass(frozen=True)
class Played(MatchResult):
    """A match that counts, with the result that its last ledger line gives."""

    match_id: int
    game: str
    at: datetime


@dataclass
class Row:
    """One member's line in the standings."""

    member: Member
    best: int | None
    rank: int = 0
    matches: list[Played] = field(default_factory=list)
    # For each game, the matches that count, the best first.
    counting: dict[str, list[Played]] = field(default_factory=lambda: defaultdict(list))
    units: int = 0
    wins: int = 0

    def add(self, played: Played) -> None:
        own, counting = self.member.pk, self.counting[played.game]
        self.matches.append(played)
        self.wins += played.won_by(own)
        self.units += played.units[own]
        counting.append(played)
        if self.best and len(counting) > self.best:
            counting.sort(key=lambda each: -each.units[own])
            self.units -= counting.pop().units[own]

    @property
    def points(self) -> float:
        return as_points(self.units)

    def against(self, other_id: int) -> tuple[int, int, int]:
        """How often they finished above, level with and below the other."""
        met = (each.ranks for each in self.matches if other_id in each.ranks)
        gaps = [ranks[other_id] - ranks[self.member.pk] for ranks in met]
        return sum(gap > 0 for gap in gaps), gaps.count(0), sum(gap < 0 for gap in gaps)


def results_of(campaign: Campaign) -> list[Played]:
    """Reads the matches that count, in the order of play. A correction keeps its match's place."""
    lines = LedgerLine.objects.filter(match__campaign=campaign)
    ordered = lines.order_by("number", "result__ended_at", "pk")
    first: dict[int, tuple[str, datetime]] = {}
    last: dict[int, int] = {}
    for pk, match_id, game, at in ordered.values_list(
        "pk", "match", "match__game", "result__ended_at"
    ):
        first.setdefault(match_id, (game, at))
        last[match_id] = pk
    entered = results.of_lines(lines)
    return [
        Played(result.placings, result.teams, result.drawn, match_id, *first[match_id])
        for match_id, pk in last.items()
        if (result := entered.get(pk))
    ]


class Season:
    """A campaign's standings (`table`), and the matches that they come from."""

    def __init__(
        self,
        members: Iterable[Member],
        results: Sequence[Played],
        best: int | None,
        evening: bool = False,
    ) -> None:
        self.results = results
        self.rows = {member.pk: Row(member, best) for member in members}
        # Each member's points before the first match, and after each that they played.
        self._progress: dict[int, dict[int, int]] = {member: {0: 0} for member in self.rows}
        for number, played in enumerate(results, start=1):
            for member in played.ranks:
                self.rows[member].add(played)
                self._progress[member][number] = self.rows[member].units
        # Someone who goes home early keeps their place in an evening, as a deleted account does.
        ranked = (
            row
            for row in self.rows.values()
            if row.member.active
            or (row.matches and (evening or row.member.state == Member.State.DELETED))
        )
        self.table = _ranked(list(ranked))

    @classmethod
    def of(cls, campaign: Campaign) -> "Season":
        return cls(
            permissions.members_of(campaign), results_of(campaign), campaign.best, campaign.evening
        )

    @property
    def decimals(self) -> int:
        """How many decimal places the table's points need, so that they all line up."""
        return int(any(row.points % 1 for row in self.table))

    def race(self, member_id: int) -> list[float]:
        """A member's points after each of the season's matches."""
        progress, units, line = self._progress[member_id], 0, []
        for number in range(len(self.results) + 1):
            units = progress.get(number, units)
            line.append(units / UNITS_A_POINT)
        return line

    def leaders(self) -> dict[int, Member]:
        """Maps the id of each match that gave one member the lead to that member."""
        totals, changes, leader = dict.fromkeys(self.rows, 0), {}, None
        for number, played in enumerate(self.results, start=1):
            totals |= {member: self._progress[member][number] for member in played.ranks}
            most = max(totals.values())
            front = [member for member, units in totals.items() if units == most]
            if len(front) == 1 and front[0] != leader:
                leader = front[0]
                changes[played.match_id] = self.rows[leader].member
        return changes


def _ranked(rows: list[Row]) -> list[Row]:
    """Ranks rows by points, then wins, then the record against those who are level on both."""

    def level(row: Row) -> tuple[int, int]:
        return -row.units, -row.wins

    keys: dict[int, tuple[int, int, int]] = {}
    for shared, group in groupby(sorted(rows, key=level), level):
        tied = list(group)
        for row in tied:
            records = [row.against(other.member.pk) for other in tied]
            keys[row.member.pk] = (*shared, sum(below - above for above, _level, below in records))
    ordered = sorted(rows, key=lambda row: (keys[row.member.pk], row.member.name.casefold()))
    ranks: dict[tuple[int, int, int], int] = {}
    for place, row in enumerate(ordered, start=1):
        row.rank = ranks.setdefault(keys[row.member.pk], place)
    return ordered


def row_json(row: Row) -> Json:
    counts = {"points": row.units / UNITS_A_POINT, "played": len(row.matches), "wins": row.wins}
    return {"rank": row.rank, "name": row.member.name, **counts}
