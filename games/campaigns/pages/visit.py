"""What every page of a campaign does first: find it, and who is looking."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache

from accounts.identity import player_of
from games.campaigns import access
from games.campaigns.models import Campaign, Member
from games.engine.refusals import Refusal
from games.tables import wire
from games.tables.pages.forms import form_methods, refusals_shown

View = Callable[..., HttpResponse]


@dataclass(frozen=True)
class Visit:
    request: HttpRequest
    campaign: Campaign
    # None for an outsider at a public campaign.
    visitor: Member | None

    @property
    def member(self) -> Member:
        if self.visitor is None:
            raise access.not_a_member()
        return self.visitor

    @property
    def action(self) -> str:
        """Which of a page's buttons was pressed, if any."""
        return self.request.POST.get("action", "")

    def data_for(self, *actions: str) -> Any:
        return self.request.POST if self.action in actions else None

    def page(self, template: str, **context: Any) -> HttpResponse:
        shared = {"campaign": self.campaign, "visitor": self.visitor, "section": template}
        return render(self.request, f"campaigns/{template}.html", shared | context)

    def refusals_shown(self) -> AbstractContextManager[None]:
        return refusals_shown(self.request)

    def back(self) -> HttpResponse:
        return redirect(self.request.path)


def campaign_page(*, public: bool = False) -> Callable[[View], View]:
    """Gives the view a `Visit`, shows times by the campaign's clocks, and explains refusals."""

    def decorate(view: View) -> View:
        @form_methods
        @never_cache
        @wraps(view)
        def page(request: HttpRequest, campaign_id: str, **keys: Any) -> HttpResponse:
            campaign, player = Campaign.objects.filter(pk=campaign_id).first(), player_of(request)
            visitor = access.membership(campaign, player.pk) if campaign and player else None
            if campaign is None or not (visitor or (public and campaign.public)):
                if player is None:
                    return redirect_to_login(request.path)
                raise Http404
            try:
                with timezone.override(campaign.zone):
                    return view(Visit(request, campaign, visitor), **keys)
            except Refusal as refusal:
                messages.error(request, wire.sentence_of(refusal))
                asked = request.method == "POST"
                return redirect(request.path if asked else campaign.get_absolute_url())

        return page

    return decorate
