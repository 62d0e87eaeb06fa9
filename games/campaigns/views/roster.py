"""The list of members, and what organisers do to it."""

from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from games.campaigns import permissions, roster
from games.campaigns.models import Member
from games.campaigns.views.base import CampaignPage, campaign_page
from games.common import links
from games.common.forms import post_data_for
from games.common.views import get_row_or_404

_FORMER = (Member.State.LEFT, Member.State.BANNED)


class HoldForm(forms.Form):
    name = forms.CharField(
        label=_("Their name"),
        help_text=_("They play with real cards, and can take over their results later."),
        max_length=30,
    )


@campaign_page()
def members(page: CampaignPage) -> HttpResponse:
    campaign, own = page.campaign, page.member
    form = HoldForm(post_data_for(page.request, "hold"))
    if page.acts_on(form):
        roster.hold_place(campaign, own, form.cleaned_data["name"])
        return page.back()
    if page.action == "leave":
        roster.set_state(campaign, own, own, "remove")
        return redirect("campaigns")
    if page.action and not form.is_bound:
        _change(page)
        return page.back()

    def link(route: str, key: str) -> str:
        return links.absolute_url(page.request, reverse(route, args=[key]))

    everyone = sorted(permissions.members_of(campaign), key=lambda each: each.name.casefold())
    invitation = link("join_campaign", campaign.invite)
    return page.render(
        "members",
        form=form,
        invitation=invitation,
        qr=links.is_shareable(invitation) and links.qr_code(invitation),
        members=[(each, link("claim_place", each.key)) for each in everyone if each.active],
        former=[each for each in everyone if each.state in _FORMER and each.player_id],
    )


def _change(page: CampaignPage) -> None:
    campaign, own, action = page.campaign, page.member, page.action
    if action == "renew":
        roster.renew_invite(campaign, own, page.shown)
        return
    member = get_row_or_404(
        campaign.members.exclude(state=Member.State.DELETED), page.request.POST.get("member")
    )
    if action in roster.STATE_CHANGES:
        roster.set_state(campaign, own, member, action, page.shown)
    elif action in ("promote", "demote"):
        roster.set_organiser(campaign, own, member, organiser=action == "promote")
