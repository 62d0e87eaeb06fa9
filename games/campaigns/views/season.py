"""Finding, creating, setting up and ending campaigns."""

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.identity import player_of
from games import catalog
from games.campaigns import ledger, permissions, seasons
from games.campaigns.models import Campaign, Member
from games.campaigns.views.base import Visit, campaign_page
from games.campaigns.views.forms import SettingsForm
from games.common.forms import form_methods, posted, posted_by, refusals_shown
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


@form_methods
@login_required
def create(request: HttpRequest) -> HttpResponse:
    form = SettingsForm(posted(request))
    if form.is_valid():
        with refusals_shown(request):
            founder = person_or_new_guest(request)
            return redirect(seasons.create(founder, stage=Campaign.Stage.DRAFT, **form.settings))
    return render(request, "campaigns/new.html", {"form": form})


@campaign_page()
def settings(visit: Visit) -> HttpResponse:
    permissions.require_organiser(visit.member)
    campaign = visit.campaign
    with transaction.atomic():
        permissions.lock(campaign)
        form = SettingsForm(
            posted_by(visit.request, "save"), campaign, frozen=seasons.has_results(campaign)
        )
        if visit.acts_on(form):
            seasons.change_settings(campaign, visit.member, **form.settings)
            return redirect(campaign)
    return visit.page("settings", form=form, unconfirmed=seasons.unconfirmed(campaign))


@campaign_page()
def change_stage(visit: Visit) -> HttpResponse:
    if visit.action == "next":
        return redirect(seasons.next_season(visit.campaign, visit.member))
    if visit.action == "start":
        seasons.start(visit.campaign, visit.member)
    elif visit.action == "close":
        seasons.close(visit.campaign, visit.member, visit.shown)
    return redirect(visit.campaign)


@campaign_page()
def host_table(visit: Visit) -> HttpResponse:
    campaign, game = visit.campaign, visit.pressed.get("game")
    if game is None:
        return redirect(campaign)
    permissions.require_in_season(campaign, game)
    legal = ledger.seat_counts(campaign, game, on_paper=False)
    seats = min(max(catalog.listing_of(game).about.usual_seats, legal[0]), legal[-1])
    wanted = NewTable(game=game, seats=seats)
    wanted.competition = campaign.pk
    return redirect("table", new_tables.create_table(person_or_new_guest(visit.request), wanted).id)
