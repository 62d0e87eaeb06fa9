"""What every page of a campaign does first: find it, and who is looking."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial, wraps
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.forms import BaseForm
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from accounts.auth.identity import player_of
from games.campaigns import permissions
from games.campaigns.models import Campaign, Member
from games.common.forms import require_get_or_post, show_refusal
from games.engine.refusals import Refusal

View = Callable[..., HttpResponse]


@dataclass(frozen=True)
class CampaignPage:
    """A request for one of a campaign's pages, with the campaign and the member who sent it."""

    request: HttpRequest
    campaign: Campaign
    # None for an outsider at a public campaign.
    visitor: Member | None
    # What was posted has been refused, so the page is only to be drawn, with all that was typed.
    refused: bool = False
    # It was refused because someone else changed the thing first, and the page will say so.
    stale: bool = False

    @property
    def member(self) -> Member:
        if self.visitor is None:
            raise permissions.not_a_member()
        return self.visitor

    @property
    def pressed(self) -> QueryDict:
        """What was posted, while it is still to be acted on."""
        return QueryDict() if self.refused else self.request.POST

    @property
    def action(self) -> str:
        """Which of a page's buttons was pressed, if any."""
        return self.pressed.get("action", "")

    @property
    def shown(self) -> str | None:
        """What the sender's page showed of the thing that they act on. A script may not say."""
        return self.pressed.get("shown")

    def to_show(self, form: BaseForm, current: object) -> str:
        """A form's hidden `shown` value. It keeps the posted one until its sender is warned."""
        kept = self.request.POST.get("shown") if form.is_bound and not self.stale else None
        return str(current) if kept is None else kept

    def acts_on(self, form: BaseForm) -> bool:
        return form.is_valid() and not self.refused

    def render(self, template: str, **context: Any) -> HttpResponse:
        shared = {"campaign": self.campaign, "visitor": self.visitor}
        return render(self.request, f"campaigns/{template}.html", shared | context)

    def back(self) -> HttpResponse:
        return redirect(self.request.path)


def campaign_page(*, public: bool = False) -> Callable[[View], View]:
    """Gives the view a `CampaignPage`, and explains refusals."""

    def decorate(view: View) -> View:
        @require_get_or_post
        @never_cache
        @wraps(view)
        def wrapped(request: HttpRequest, campaign_id: str, **keys: Any) -> HttpResponse:
            campaign, player = Campaign.objects.filter(pk=campaign_id).first(), player_of(request)
            visitor = permissions.membership(campaign, player.pk) if campaign and player else None
            if campaign is None or not (visitor or (public and campaign.public)):
                if player is None:
                    return redirect_to_login(request.path)
                raise Http404
            return _answer(partial(view, **keys), CampaignPage(request, campaign, visitor))

        return wrapped

    return decorate


def _answer(view: View, page: CampaignPage) -> HttpResponse:
    try:
        return view(page)
    except Refusal as refusal:
        show_refusal(page.request, refusal)
        stale = refusal.code == "changed"
    page.campaign.refresh_from_db()
    with suppress(Refusal):
        return view(replace(page, refused=True, stale=stale))
    # It is the page itself that they may not see.
    return redirect(page.campaign)
