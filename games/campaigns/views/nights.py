"""The calendar, and the page of one night."""

from datetime import datetime, time, timedelta
from functools import partial
from typing import Any

from asgiref.sync import async_to_sync
from django.db.models import Count, Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_safe

from games.campaigns import exports, nights, permissions, reminders
from games.campaigns.models import Campaign, MatchSeat, Member, Night, Reply
from games.campaigns.online_matches import LEDGER_JOB
from games.campaigns.standings import Season
from games.campaigns.views import match_rows
from games.campaigns.views.base import CampaignPage, campaign_page
from games.campaigns.views.forms import PlayersForm, ScheduleForm
from games.common import links
from games.common.forms import game_choices, post_data_for
from games.common.views import get_row_or_404
from games.jobs import queue

_USUAL_START = time(19)


@campaign_page()
def calendar(page: CampaignPage) -> HttpResponse:
    campaign, own = page.campaign, page.member
    if page.action == "fixtures":
        game = page.pressed.get("game", "")
        return redirect(nights.draw_fixtures(campaign, own, game, page.shown))
    form = ScheduleForm(post_data_for(page.request, "schedule"), initial=_next_evening(campaign))
    if page.acts_on(form):
        data = form.cleaned_data
        first = datetime.combine(data["day"], data["time"])
        nights.schedule(campaign, own, first, data["place"], data["weeks_apart"], data["times"])
        return page.back()
    coming = Count("replies", filter=Q(replies__answer=Reply.Answer.YES))
    listed = campaign.nights.annotate(coming=coming).order_by("starts_at")
    past = [each for each in listed if each.local_start.date() < campaign.today]
    return page.render(
        "nights",
        form=form,
        ahead=listed[len(past) :],
        past=past[::-1],
        rounds=sum(each.fixtures for each in listed),
        games=game_choices(campaign.games),
        feed=links.absolute_url(page.request, reverse("calendar_feed", args=[own.key])),
    )


def _next_evening(campaign: Campaign) -> dict[str, Any]:
    now = timezone.localtime(timezone=campaign.zone)
    return {"day": now.date() + timedelta(days=now.time() >= _USUAL_START), "time": _USUAL_START}


@campaign_page()
def night(page: CampaignPage, night_id: int) -> HttpResponse:
    campaign, own = page.campaign, page.member
    night = get_row_or_404(campaign.nights.all(), night_id)
    if page.action in Reply.Answer.values:
        night.replies.update_or_create(member=own, defaults={"answer": page.action})
        return page.back()
    if page.action in ("cancel", "restore"):
        permissions.require_organiser(own)
        reminders.set_cancelled(night, page.action == "cancel")
        return page.back()
    members = list(permissions.active_members(campaign))
    answers = dict(night.replies.values_list("member", "answer"))
    form = PlayersForm(
        post_data_for(page.request, "online", "paper"), campaign, members, _present(night, answers)
    )
    # People join an evening while its host's page stands open, so there is no list to tick.
    form.fields["players"].required = not campaign.evening
    if page.acts_on(form):
        game, on_paper = form.cleaned_data["game"], page.action == "paper"
        present = members if campaign.evening else form.players
        nights.seat(night, own, game, present, on_paper=on_paper, shown=page.shown)
        return page.back()
    replies = [
        (answer, label, [each for each in members if answers.get(each.pk) == answer])
        for answer, label in Reply.Answer.choices
    ]
    context = {"form": form, "replies": replies, "own_answer": answers.get(own.pk)}
    shown = page.to_show(form, night.draws)
    return page.render("night", shown=shown, **context, **tables_at(night, own))


def _present(night: Night, answers: dict[int, str]) -> set[int]:
    """Guesses who is here: whoever was in an earlier draw or, before the first, said yes."""
    seated = MatchSeat.objects.filter(match__night=night).values_list("member", flat=True)
    here = {*seated, *night.sit_outs.values_list("member", flat=True)}
    return here or {pk for pk, answer in answers.items() if answer == Reply.Answer.YES}


def tables_at(night: Night, viewer: Member | None) -> dict[str, Any]:
    async_to_sync(queue.wait_for)(LEDGER_JOB)
    season = Season.of(night.campaign)
    matches = night.matches.select_related("table").prefetch_related("seats").order_by("-pk")
    left_over = night.sit_outs.filter(draw=night.draws).order_by("pk")
    return {
        "night": night,
        "season": season,
        "matches": match_rows.rows_for(matches, season, viewer),
        "sitting_out": [each.member for each in left_over.select_related("member__player")],
    }


@campaign_page()
def night_tables(page: CampaignPage, night_id: int) -> HttpResponse:
    night = get_row_or_404(page.campaign.nights.all(), night_id)
    return page.render("night_tables", **tables_at(night, page.member))


@require_safe
def feed(request: HttpRequest, key: str) -> HttpResponse:
    """Serves the nights as a calendar. Apps cannot log in, so each member has their own address."""
    joined = Member.objects.filter(state=Member.State.ACTIVE, player__isnull=False)
    member = joined.filter(key=key).first()
    if member is None:
        raise Http404
    body = exports.calendar(member.campaign, partial(links.absolute_url, request))
    return HttpResponse(body, "text/calendar; charset=utf-8")
