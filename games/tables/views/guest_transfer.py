"""A guest takes their games to another browser, by a link that works once."""

from contextlib import suppress
from datetime import timedelta

from django.core import signing
from django.db import transaction
from django.db.models import F, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts import guests
from accounts.decorators import player_required
from accounts.models import Player, Preferences
from games.common import links
from games.common.forms import require_get_or_post
from games.common.views import dead_link
from games.tables.services import guest_merge
from games.tables.views.shared_seats import shared_seats_context

_SALT = "guest-carry"
_LIFETIME = timedelta(minutes=10)


@require_get_or_post
@player_required
def offer(request: HttpRequest, player: Player) -> HttpResponse:
    """Shows a guest the link and QR code that move their games to another browser."""
    context = {}
    if request.method == "POST" and player.is_guest:
        own, _new = Preferences.objects.get_or_create(player=player)
        token = signing.dumps([player.pk, own.carried], salt=_SALT)
        link = links.absolute_url(request, reverse("carry_here", args=[token]))
        context = {"link": link, "qr": links.qr_code(link)}
    return render(request, "tables/guest_transfer.html", context)


def _preferences_for(token: str) -> QuerySet[Preferences]:
    """The preferences of the token's guest. Empty if the token is forged, used or too old."""
    try:
        player_id, carried = signing.loads(token, salt=_SALT, max_age=_LIFETIME)
    except signing.BadSignature:
        return Preferences.objects.none()
    return Preferences.objects.filter(player=player_id, carried=carried, player__kind="guest")


@require_get_or_post
@never_cache
def accept(request: HttpRequest, token: str) -> HttpResponse:
    """Asks for confirmation, and on a POST makes this browser the link's guest.

    A GET changes nothing, because camera apps and chat previews open links by themselves.
    """
    own = _preferences_for(token).first()
    if own is None:
        return _used_or_expired(request)
    pair = guests.merge_for_transfer(request, own.player)
    if request.method == "POST":
        with suppress(guests.MergeNeedsConsent), transaction.atomic():
            unused = Preferences.objects.filter(pk=own.pk, carried=own.carried)
            guests.lock(*pair or [own.player])
            if not unused.update(carried=F("carried") + 1):
                return _used_or_expired(request)
            if pair:
                guest_merge.give_up_seats(*pair, request.POST.getlist("give_up"))
            guests.transfer_here(request, own.player)
            return redirect("home")
    context = {"guest": own.player} | (shared_seats_context(*pair) if pair else {})
    return render(request, "tables/guest_transfer_confirm.html", context)


def _used_or_expired(request: HttpRequest) -> HttpResponse:
    why = _("It has been used, or is more than ten minutes old. Make another on the first device.")
    return dead_link(request, why)
