"""The page on which moderators unlist a public campaign, whose name everyone can see."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts import audit
from accounts.decorators import staff_required
from accounts.models import Player
from accounts.views import MemberRequest
from games.campaigns.models import Campaign
from games.common.forms import require_get_or_post
from games.engine.text import phrase
from games.moderation.views import helpers
from games.notifications import inbox

_MOST_LISTED = 30


@require_get_or_post
@never_cache
@staff_required
def public(request: MemberRequest) -> HttpResponse:
    listed = Campaign.objects.filter(public=True)
    reason = helpers.typed_reason(request)
    chosen = listed.filter(pk=request.POST.get("campaign", "").replace("\0", "")).first()
    if chosen and reason:
        _unlist(request.user.player, chosen, reason)
        return redirect(request.path)
    if request.method == "POST":
        messages.error(request, _("Choose a public campaign, and give a reason."))
    sought = helpers.sought(request)
    found = listed.filter(name__icontains=sought).order_by("-created_at")
    context = {"sought": sought, "found": found[:_MOST_LISTED]}
    return render(request, "moderation/campaigns.html", context)


@transaction.atomic
def _unlist(by: Player, campaign: Campaign, reason: str) -> None:
    Campaign.objects.filter(pk=campaign.pk).update(public=False)
    audit.record(by.pk, "unlist campaign", about=f"campaign {campaign.pk}", reason=reason)
    what = phrase("A moderator has made your campaign private.")
    for member in campaign.members.filter(organiser=True):
        told = phrase("%(what)s Reason: %(reason)s", what=what, reason=reason)
        inbox.notify(member.player_id or 0, told, campaign.get_absolute_url())
