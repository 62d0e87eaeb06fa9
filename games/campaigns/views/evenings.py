"""An evening: a campaign of one night, with nothing to set up, which guests can join."""

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games import catalog
from games.campaigns import seasons
from games.campaigns.models import Campaign
from games.campaigns.views.nights import tables_at
from games.common import links, throttling
from games.common.forms import show_refusal
from games.engine.refusals import Refusal
from games.tables import rate_limits
from games.tables.room import screens
from games.tables.views.visitors import person_or_new_guest


@require_POST
def create(request: HttpRequest) -> HttpResponse:
    try:
        host = person_or_new_guest(request)
        throttling.enforce(rate_limits.SCREEN_CODES, host.id)
        with transaction.atomic():
            evening = seasons.create(
                host,
                name=_("%(name)s's evening") % {"name": host.name},
                stage=Campaign.Stage.RUNNING,
                games={game: {} for game in catalog.LISTINGS},
                evening=True,
            )
            evening.nights.create(starts_at=timezone.now())
            path = reverse("evening_screen", args=[evening.invite])
            screens.show_page(host, request.POST.get("code", "")[:40], path)
    except Refusal as refusal:
        show_refusal(request, refusal)
        return redirect("pair")
    return redirect(evening)


@require_safe
@never_cache
def screen(request: HttpRequest, invite: str) -> HttpResponse:
    """The evening's page for a TV. Its address is the invitation, which the room sees anyway."""
    evening = get_object_or_404(Campaign, evening=True, invite=invite)
    link = links.absolute_url(request, reverse("join_campaign", args=[invite]))
    context = {
        "campaign": evening,
        "link": link,
        "qr": links.is_shareable(link) and links.qr_code(link),
        "table_id": request.path,
        **tables_at(evening.nights.earliest("pk"), None),
    }
    part = "part" in request.GET
    return render(request, f"campaigns/evening_{'scores' if part else 'screen'}.html", context)
