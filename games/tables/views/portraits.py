"""Serves portraits, and the page on which a player changes theirs."""

import secrets

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from accounts.decorators import player_required
from accounts.forms.portrait import PortraitForm
from accounts.models import Player
from accounts.portraits import codes, drawing
from accounts.rate_limits import NEW_PORTRAITS
from games.common import throttling
from games.common.api.responses import refuse
from games.common.forms import post_data, refusals_shown, require_get_or_post
from games.engine.refusals import NotFound
from games.engine.text import phrase as _
from games.tables.services import portraits

# A code's drawing changes only if a release redraws a part.
_CACHED = {"Cache-Control": "public, max-age=2592000"}


@require_safe
@gzip_page
async def portrait_image(request: HttpRequest, code: str) -> HttpResponse:
    if not codes.is_valid(code):
        return refuse(NotFound("not_found", _("There is no such portrait.")))
    return HttpResponse(drawing.draw(code), "image/svg+xml", headers=_CACHED)


@require_get_or_post
@player_required
def edit_portrait(request: HttpRequest, player: Player) -> HttpResponse:
    """Saves a portrait. The `preview` and `surprise` buttons only show one."""
    wanted = request.GET.get("next", "")
    back = wanted if wanted[:1] == "/" and url_has_allowed_host_and_scheme(wanted, None) else ""
    if "surprise" in request.POST:
        form = PortraitForm(None, codes.generate(secrets.token_hex()))
    else:
        form = PortraitForm(post_data(request), player.portrait)
    if form.is_valid() and "preview" not in request.POST:
        with refusals_shown(request):
            throttling.enforce(NEW_PORTRAITS, player.pk)
            portraits.choose(player, form.code)
            if not back:
                messages.success(request, gettext("Your portrait is saved."))
            return redirect(back or "portrait_edit")
    return render(request, "account/portrait.html", {"form": form, "back": back})
