"""A campaign as files: a spreadsheet, JSON, and a calendar."""

import csv
import io
from collections.abc import Callable, Iterable
from datetime import UTC, datetime, timedelta

from django.utils import timezone
from icalendar import Calendar, Event

from games.campaigns import results
from games.campaigns.models import Campaign, LedgerLine
from games.campaigns.standings import Season, row_json
from games.common.serialization import timestamp
from games.engine.values import Json

_NIGHT_LASTS = timedelta(hours=3)


def _csv(header: Iterable[str], rows: Iterable[Iterable[object]]) -> str:
    """Writes CSV that begins with a byte order mark, without which Excel misreads accents."""
    text = io.StringIO()
    csv.writer(text).writerows([header, *([_escape_formula(cell) for cell in row] for row in rows)])
    return "\ufeff" + text.getvalue()


def _escape_formula(cell: object) -> object:
    """Puts an apostrophe before text that a spreadsheet would run as a formula."""
    return (
        f"'{cell}"
        if isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@"))
        else cell
    )


def _in_readers_zone(moment: datetime) -> str:
    """ISO 8601 with the reader's offset, so that a spreadsheet shows the day that the pages do."""
    return timezone.localtime(moment).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def standings_csv(season: Season) -> str:
    rows = ((r.rank, r.member.name, r.points, len(r.matches), r.wins) for r in season.table)
    return _csv(("rank", "name", "points", "played", "wins"), rows)


def results_csv(season: Season) -> str:
    rows = (
        (
            *(played.match_id, _in_readers_zone(played.at), played.game),
            *(season.rows[each.member].member.name, each.rank, each.score),
            played.points_of(each.member),
        )
        for played in season.results
        for each in played.placings
    )
    return _csv(("match", "at", "game", "name", "rank", "score", "points"), rows)


def as_json(campaign: Campaign, season: Season) -> Json:
    def name(member_id: int | None) -> str | None:
        return season.rows[member_id].member.name if member_id else None

    def line_json(line: LedgerLine) -> Json:
        result = entered.get(line.pk)
        # A moderator's void, which has no author, describes the game that it strikes out.
        game = result or (None if line.author_id else first[line.match_id])
        return {
            "match": line.match_id,
            "line": line.number,
            "game": line.match.game,
            "at": timestamp(line.written_at),
            "placings": [
                {"name": name(member), "rank": rank, "score": score}
                for member, rank, score in (result.placings if result else ())
            ],
            "teams": bool(game and game.teams),
            "drawn": bool(game and game.drawn),
            "author": name(line.author_id),
            "witness": name(line.witness_id),
            "reason": line.reason,
        }

    ledger = LedgerLine.objects.filter(match__campaign=campaign)
    lines = list(ledger.select_related("match").order_by("pk"))
    entered = results.of_lines(ledger)
    first = {line.match_id: entered[line.pk] for line in lines if line.number == 1}
    return {
        **summary_json(campaign),
        "standings": [row_json(row) for row in season.table],
        "ledger": [line_json(line) for line in lines],
    }


def summary_json(campaign: Campaign) -> Json:
    fields = {name: getattr(campaign, name) for name in ("id", "name", "stage", "best")}
    return fields | {"games": list(campaign.games), "options": campaign.games}


def calendar(campaign: Campaign, link_to: Callable[[str], str]) -> bytes:
    feed = Calendar()
    feed.add("prodid", "-//SpyHub//Game nights//EN")
    feed.add("version", "2.0")
    feed.add("x-wr-calname", campaign.name)
    for night in campaign.nights.filter(fixtures=False).order_by("starts_at"):
        event, start = Event(), night.starts_at.astimezone(UTC)
        event.add("uid", f"night-{night.pk}-{campaign.pk}@spyhub")
        event.add("dtstamp", timezone.now())
        event.add("dtstart", start)
        event.add("dtend", start + _NIGHT_LASTS)
        event.add("summary", campaign.name)
        event.add("location", night.place)
        event.add("url", link_to(night.get_absolute_url()))
        event.add("status", "CANCELLED" if night.cancelled else "CONFIRMED")
        feed.add_component(event)
    return bytes(feed.to_ical())
