"""Asks a guest who has logged in whether to give up their seats at the account's own tables.

A player has only one seat at a table, so the guest cannot be merged into the account until they do.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from typing import Any
from urllib.parse import urlencode

from django.contrib import auth
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.deprecation import MiddlewareMixin
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache

from accounts import guests
from accounts.auth import sessions
from accounts.models import Player, User
from games.tables.services import guest_merge


def shared_seats_context(guest: Player, member: Player) -> dict[str, Any]:
    """The template context that lists the tables at which both the guest and the member sit."""
    tables = guest_merge.shared_tables(guest, member)
    shared = [(table, guest_merge.as_asked(table)) for table in tables]
    return {"leaver": guest, "stayer": member, "shared": shared}


def _unmerged(request: HttpRequest) -> tuple[Player, User] | None:
    """The session's guest and its account, if it has logged in and the two are not merged yet."""
    guest = guests.guest_in(request.session) if auth.SESSION_KEY in request.session else None
    return (guest, request.user) if guest and request.user.is_authenticated else None


def confirm_guest_merge_first(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Decorates a view to show the question instead, until it is answered or no seat is shared."""

    @wraps(view)
    def page(request: HttpRequest, **keys: Any) -> HttpResponse:
        unmerged = _unmerged(request)
        return _ask(request, *unmerged) if unmerged else view(request, **keys)

    return page


@never_cache
def _ask(request: HttpRequest, guest: Player, account: User) -> HttpResponse:
    with suppress(guests.MergeNeedsConsent), transaction.atomic():
        guest_merge.give_up_seats(guest, account.player, request.POST.getlist("give_up"))
        guests.merge_on_login(request.session, account)
        if guests.guest_in(request.session):
            raise guests.MergeNeedsConsent
        next_url = request.GET.get("next", "")
        is_ours = next_url.startswith("/") and url_has_allowed_host_and_scheme(next_url, None)
        return redirect(next_url if is_ours else request.get_full_path())
    return render(request, "tables/shared_seats.html", shared_seats_context(guest, account.player))


class SharedSeatsMiddleware(MiddlewareMixin):
    """Sends a login's redirect by way of the lobby, where the question is asked."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if sessions.replaced_key(request):
            lobby = reverse("home")
            if response.get("Location", lobby) != lobby and _unmerged(request):
                response["Location"] = f"{lobby}?{urlencode({'next': response['Location']})}"
        return response
