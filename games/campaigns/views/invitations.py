"""What an invitation link, or the link to a held place, opens onto."""

from collections.abc import Callable

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.auth.identity import player_of
from games import catalog
from games.campaigns import permissions, roster
from games.campaigns.models import Campaign, Member
from games.common.forms import require_get_or_post, show_refusal
from games.common.person import Person
from games.common.views import dead_link
from games.engine.refusals import NotFound, Refusal
from games.tables.views.visitors import person_or_new_guest


@require_get_or_post
@never_cache
def join(request: HttpRequest, invite: str) -> HttpResponse:
    campaign, player = Campaign.objects.filter(invite=invite.lower()).first(), player_of(request)
    if campaign is None:
        return _replaced(request)
    if permissions.membership(campaign, player.pk if player else None):
        return redirect(campaign)
    return _invitation_page(
        request, campaign, None, lambda person: roster.join(campaign, person, invite)
    )


@require_get_or_post
@never_cache
def claim(request: HttpRequest, key: str) -> HttpResponse:
    try:
        place = roster.held_place(key.lower())
    except NotFound:
        return _replaced(request)
    return _invitation_page(
        request, place.campaign, place, lambda person: roster.claim(place.key, person)
    )


def _replaced(request: HttpRequest) -> HttpResponse:
    return dead_link(request, _("It has been used or replaced. Ask the organiser for a new one."))


def _invitation_page(
    request: HttpRequest,
    campaign: Campaign,
    place: Member | None,
    enter: Callable[[Person], Member],
) -> HttpResponse:
    """Asks whether to join, and joins on a POST, since previews open links by themselves."""
    status = 200
    if request.method == "POST":
        if not (request.user.is_authenticated or campaign.evening):
            return redirect_to_login(request.path)
        try:
            enter(person_or_new_guest(request))
            return redirect(campaign)
        except Refusal as refusal:
            status = show_refusal(request, refusal)
    games = [game for game in catalog.LISTINGS if game in campaign.games]
    context = {"campaign": campaign, "place": place, "games": games}
    return render(request, "campaigns/invitation.html", context, status=status)
