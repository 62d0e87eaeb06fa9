"""Standings, worked out from the ledger each time that they are read."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from itertools import groupby

from games.campaigns import permissions
from games.campaigns.models import Campaign, LedgerLine, Member
from games.engine.values import Json
from games.ratings.points import match_points

# Every table size up to 24 divides this, so points add up exactly as whole numbers.
_PARTS = 5354228880


@dataclass(frozen=True)
class Finish:
    """How a match ended, as a line or a report has it."""

    placings: list[Json]
    teams: bool
    drawn: bool

    @cached_property
    def ranks(self) -> dict[int, int]:
        return {placing["member"]: placing["rank"] for placing in self.placings}

    @cached_property
    def parts(self) -> dict[int, int]:
        points = match_points([*self.ranks.values()], teams=self.teams, drawn=self.drawn)
        pairs = zip(self.ranks, points, strict=True)
        return {member: worth.numerator * _PARTS // worth.denominator for member, worth in pairs}

    def points_of(self, member_id: int) -> float:
        return _shown(self.parts[member_id])

    def won_by(self, member_id: int) -> bool:
        return self.ranks[member_id] == 1 and not self.drawn


@dataclass(frozen=True)
class Played(Finish):
    """A match, as its last line has it."""

    match_id: int
    game: str
    at: datetime


@dataclass
class Row:
    member: Member
    best: int | None
    rank: int = 0
    matches: list[Played] = field(default_factory=list)
    # For each game, the matches that count, the best first.
    counting: dict[str, list[Played]] = field(default_factory=lambda: defaultdict(list))
    parts: int = 0
    wins: int = 0

    def add(self, played: Played) -> None:
        own, counting = self.member.pk, self.counting[played.game]
        self.matches.append(played)
        self.wins += played.won_by(own)
        self.parts += played.parts[own]
        counting.append(played)
        if self.best and len(counting) > self.best:
            counting.sort(key=lambda each: -each.parts[own])
            self.parts -= counting.pop().parts[own]

    @property
    def points(self) -> float:
        return _shown(self.parts)

    def against(self, other_id: int) -> tuple[int, int, int]:
        """How often they finished above, level with and below the other."""
        met = (each.ranks for each in self.matches if other_id in each.ranks)
        gaps = [ranks[other_id] - ranks[self.member.pk] for ranks in met]
        return sum(gap > 0 for gap in gaps), gaps.count(0), sum(gap < 0 for gap in gaps)


def _shown(parts: int) -> float:
    return round(parts / _PARTS, 2)


def results_of(campaign: Campaign) -> list[Played]:
    """In the order of play. A correction keeps its match's place."""
    lines = LedgerLine.objects.filter(match__campaign=campaign).order_by(
        "number", "written_at", "pk"
    )
    fields = ("match_id", "match__game", "written_at", "placings", "teams", "drawn")
    current: dict[int, Played] = {}
    for match_id, game, written_at, placings, teams, drawn in lines.values_list(*fields):
        at = current[match_id].at if match_id in current else written_at
        current[match_id] = Played(placings, teams, drawn, match_id, game, at)
    return [played for played in current.values() if played.placings]


class Season:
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
                self._progress[member][number] = self.rows[member].parts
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

    def race(self, member_id: int) -> list[float]:
        """A member's points after each of the season's matches."""
        progress, parts, line = self._progress[member_id], 0, []
        for number in range(len(self.results) + 1):
            parts = progress.get(number, parts)
            line.append(parts / _PARTS)
        return line

    def leaders(self) -> dict[int, Member]:
        """By match: whoever took the lead alone with it."""
        totals, changes, leader = dict.fromkeys(self.rows, 0), {}, None
        for number, played in enumerate(self.results, start=1):
            totals |= {member: self._progress[member][number] for member in played.ranks}
            most = max(totals.values())
            front = [member for member, parts in totals.items() if parts == most]
            if len(front) == 1 and front[0] != leader:
                leader = front[0]
                changes[played.match_id] = self.rows[leader].member
        return changes


def _ranked(rows: list[Row]) -> list[Row]:
    """By points, then wins, then the record against the others who are level on both."""

    def level(row: Row) -> tuple[int, int]:
        return -row.parts, -row.wins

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
    counts = {"points": row.parts / _PARTS, "played": len(row.matches), "wins": row.wins}
    return {"rank": row.rank, "name": row.member.name, **counts}
