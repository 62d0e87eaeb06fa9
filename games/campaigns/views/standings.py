"""The standings, and all that lies behind their numbers."""

from datetime import timedelta

from asgiref.sync import async_to_sync
from django.core.paginator import Paginator
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.http import content_disposition_header

from games.campaigns import exports, ledger, nights
from games.campaigns.models import Campaign, LedgerLine
from games.campaigns.online_matches import LEDGER_JOB
from games.campaigns.standings import Season
from games.campaigns.views import match_rows
from games.campaigns.views.base import CampaignPage, campaign_page
from games.common import serialization
from games.common.forms import game_choices
from games.jobs import queue
from games.ratings.charts import line_chart
from games.tables.models import Status

_CHARTED = 6
_LINES_A_PAGE = 50
_A_NIGHT_IS_ON_FOR = timedelta(hours=8)


@campaign_page(public=True)
def standings(page: CampaignPage) -> HttpResponse:
    campaign = page.campaign
    closed = campaign.stage == Campaign.Stage.CLOSED
    if campaign.evening and not closed and page.visitor:
        return redirect(campaign.nights.earliest("pk"))
    async_to_sync(queue.wait_for)(LEDGER_JOB)
    season = Season.of(campaign)
    race = [(row.member.name, season.race(row.member.pk)) for row in season.table[:_CHARTED]]
    return page.render(
        "standings",
        season=season,
        chart=line_chart(race, [each.at for each in season.results]) if season.results else None,
        podium=[row for row in season.table if row.rank <= 3 and row.matches] if closed else [],
        following=Campaign.objects.filter(previous=campaign).first(),
        games=game_choices(campaign.games),
        **({} if closed or page.visitor is None else _what_is_on(page, season)),
    )


def _what_is_on(page: CampaignPage, season: Season) -> dict[str, object]:
    campaign, own = page.campaign, page.member
    coming = campaign.nights.filter(starts_at__gt=timezone.now() - _A_NIGHT_IS_ON_FOR)
    awaited = [
        match
        for match in nights.unfinished(campaign)
        if own.pk in match.seating or (match.report_id and ledger.may_confirm(match, own))
    ]
    hosted = campaign.tables.filter(status=Status.OPEN).exclude(
        pk__in=campaign.matches.filter(table__isnull=False).values("table")
    )
    return {
        "next_night": coming.filter(cancelled=False, fixtures=False).order_by("starts_at").first(),
        "matches": match_rows.rows_for(awaited, season, own),
        "open_tables": hosted.order_by("-created_at").values("id", "game", "host__name")[:10],
    }


@campaign_page(public=True)
def member(page: CampaignPage, member_id: int) -> HttpResponse:
    season = Season.of(page.campaign)
    if member_id not in season.rows:
        raise Http404
    row = season.rows[member_id]
    counting = {played.match_id for matches in row.counting.values() for played in matches}
    wins_only = page.request.GET.get("only") == "wins"
    records = ((other.member, row.against(other.member.pk)) for other in season.table)
    return page.render(
        "member",
        row=row,
        wins_only=wins_only,
        results=[
            (
                played,
                played.ranks[member_id],
                played.points_of(member_id),
                played.match_id in counting,
            )
            for played in reversed(row.matches)
            if played.won_by(member_id) or not wins_only
        ],
        records=[
            (other, record) for other, record in records if other != row.member and any(record)
        ],
    )


@campaign_page()
def chronicle(page: CampaignPage) -> HttpResponse:
    season = Season.of(page.campaign)
    lines = LedgerLine.objects.filter(match__campaign=page.campaign).select_related("match")
    paginator = Paginator(lines.order_by("-written_at", "-pk"), _LINES_A_PAGE)
    shown = paginator.get_page(page.request.GET.get("page"))
    return page.render("ledger", page=shown, entries=match_rows.entries(shown, season))


@campaign_page()
def export(page: CampaignPage, name: str) -> HttpResponse:
    season = Season.of(page.campaign)
    if name == "campaign.json":
        body, kind = (
            serialization.encode(exports.as_json(page.campaign, season)),
            "application/json",
        )
    elif name in ("standings.csv", "results.csv"):
        write = exports.standings_csv if name == "standings.csv" else exports.results_csv
        body, kind = write(season), "text/csv; charset=utf-8"
    else:
        raise Http404
    saved_as = content_disposition_header(True, f"{page.campaign.name} {name}")
    return HttpResponse(body, kind, headers={"Content-Disposition": saved_as})
