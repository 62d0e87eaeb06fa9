"""What every page of a campaign does first: find it, and who is looking."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import wraps
from typing import Any, TypeVar

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.db.models import Model, QuerySet
from django.forms import BaseForm
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.identity import player_of
from games.campaigns import access
from games.campaigns.models import Campaign, Member
from games.engine.refusals import Refusal
from games.tables import wire

View = Callable[..., HttpResponse]
ModelT = TypeVar("ModelT", bound=Model)

form_methods = require_http_methods(["GET", "HEAD", "POST"])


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

    @contextmanager
    def refusals_shown(self) -> Iterator[None]:
        """At the top of the page, which is drawn again with all that was typed."""
        try:
            yield
        except Refusal as refusal:
            messages.error(self.request, wire.sentence_of(refusal))

    def back(self) -> HttpResponse:
        return redirect(self.request.path)


def one_of(rows: QuerySet[ModelT], key: object) -> ModelT:
    text = str(key)
    row = rows.filter(pk=int(text)).first() if text.isdecimal() and len(text) < 18 else None
    if row is None:
        raise Http404
    return row


@contextmanager
def refusals_shown_on(form: BaseForm) -> Iterator[None]:
    """The form is drawn again, with all that was typed."""
    try:
        yield
    except Refusal as refusal:
        form.add_error(None, wire.sentence_of(refusal))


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
