"""Finding, creating, setting up and ending campaigns."""

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.auth.identity import player_of
from games import catalog
from games.campaigns import ledger, permissions, seasons
from games.campaigns.models import Campaign, Member
from games.campaigns.views.base import CampaignPage, campaign_page
from games.campaigns.views.forms import SettingsForm
from games.common.forms import post_data, post_data_for, refusals_shown, require_get_or_post
from games.tables.domain.inputs import NewTable
from games.tables.services import new_tables
from games.tables.views.visitors import person_or_new_guest

_A_PAGE = 30


@require_safe
@never_cache
def listing(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    joined = Member.objects.filter(player=player.pk if player else 0, state=Member.State.ACTIVE)
    newest = Campaign.objects.order_by("-created_at")
    public = newest.filter(public=True).exclude(stage=Campaign.Stage.DRAFT)
    others = public.exclude(pk__in=joined.values("campaign"))
    context = {
        "mine": sorted(newest.filter(members__in=joined), key=lambda c: c.closed_at is not None),
        "public": Paginator(others, _A_PAGE).get_page(request.GET.get("page")),
    }
    return render(request, "campaigns/listing.html", context)


@require_get_or_post
@login_required
def create(request: HttpRequest) -> HttpResponse:
    form = SettingsForm(post_data(request))
    if form.is_valid():
        with refusals_shown(request):
            founder = person_or_new_guest(request)
            return redirect(seasons.create(founder, stage=Campaign.Stage.DRAFT, **form.settings))
    return render(request, "campaigns/new.html", {"form": form})


@campaign_page()
def settings(page: CampaignPage) -> HttpResponse:
    permissions.require_organiser(page.member)
    campaign = page.campaign
    with transaction.atomic():
        permissions.lock(campaign)
        form = SettingsForm(
            post_data_for(page.request, "save"), campaign, frozen=seasons.has_results(campaign)
        )
        if page.acts_on(form):
            seasons.change_settings(campaign, page.member, **form.settings)
            return redirect(campaign)
    return page.render("settings", form=form, unconfirmed=seasons.unconfirmed(campaign))


@campaign_page()
def change_stage(page: CampaignPage) -> HttpResponse:
    if page.action == "next":
        return redirect(seasons.next_season(page.campaign, page.member))
    if page.action == "start":
        seasons.start(page.campaign, page.member)
    elif page.action == "close":
        seasons.close(page.campaign, page.member, page.shown)
    return redirect(page.campaign)


@campaign_page()
def host_table(page: CampaignPage) -> HttpResponse:
    campaign, game = page.campaign, page.pressed.get("game")
    if game is None:
        return redirect(campaign)
    permissions.require_in_season(campaign, game)
    legal = ledger.seat_counts(campaign, game, on_paper=False)
    seats = min(max(catalog.listing_of(game).about.usual_seats, legal[0]), legal[-1])
    wanted = NewTable(game=game, seats=seats)
    wanted.competition = campaign.pk
    table = new_tables.create_suggested_table(person_or_new_guest(page.request), wanted)
    return redirect("table", table.id)
