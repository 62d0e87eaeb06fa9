"""The large screen's page, and the page on which a host pairs it with a table."""

from django.conf import settings
from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.auth.identity import player_of
from games import catalog
from games.common import links, throttling
from games.common.forms import require_get_or_post, show_refusal
from games.engine.faults import GameFault
from games.engine.refusals import Refusal
from games.tables import rate_limits, storage
from games.tables.domain.inputs import NewTable
from games.tables.models import Screen
from games.tables.queries import lists
from games.tables.room import screens
from games.tables.services import new_tables, rematch
from games.tables.views.faults import render_game_fault
from games.tables.views.initial_data import initial_data_for
from games.tables.views.visitors import person_or_new_guest


def _screen_of(request: HttpRequest) -> Screen | None:
    return screens.screen_for_secret(request.COOKIES.get(screens.COOKIE, ""))


@require_get_or_post
@never_cache
def tv(request: HttpRequest) -> HttpResponse:
    """Shows a code until a host pairs it, and then that host's table. A POST disconnects it."""
    screen, secret = _screen_of(request), request.COOKIES.get(screens.COOKIE, "")
    if screen is None:
        if rate_limits.NEW_SCREENS.spend():
            return render(request, "429.html", status=429)
        screen, secret = screens.new_screen()
    Screen.objects.filter(pk=screen.pk).update(seen_at=timezone.now())
    if request.method == "POST":
        Screen.objects.filter(pk=screen.pk).update(table=None, page="")
        return redirect("tv")
    response = redirect(screen.page) if screen.page else _render_tv(request, screen)
    response.set_cookie(
        screens.COOKIE,
        secret,
        max_age=screens.FORGOTTEN_AFTER,
        httponly=True,
        samesite="Lax",
        secure=settings.SESSION_COOKIE_SECURE,
    )
    return response


def _render_tv(request: HttpRequest, screen: Screen) -> HttpResponse:
    pairing = links.absolute_url(request, reverse("pair"))
    context = {"code": screen.code, "pairing": pairing, "table_id": screen.table_id or ""}
    if screen.table_id:
        table = storage.load(screen.table_id)
        context |= {"game": table.game}
        try:
            initial_data = initial_data_for(request, table, None)
        except GameFault as fault:
            return render_game_fault(request, table.id, fault, "room/fault.html")
        return render(request, "room/tv.html", {**context, "initial_data": initial_data})
    qr = links.is_shareable(pairing) and links.qr_code(f"{pairing}?code={screen.code}")
    return render(request, "room/unpaired.html", {**context, "qr": qr})


@require_safe
@never_cache
def tv_status(request: HttpRequest) -> JsonResponse:
    """Says what this screen should show. Its page polls this, and reloads on a change."""
    screen = _screen_of(request)
    return JsonResponse({"table": (screen.table_id or screen.page) if screen else None})


@require_get_or_post
@never_cache
def pair(request: HttpRequest) -> HttpResponse:
    """The form on which a host enters a screen's code, and picks a table or a new game for it."""
    status = 200
    if request.method == "POST":
        try:
            return redirect("table", _pair(request))
        except Refusal as refusal:
            status = show_refusal(request, refusal)
    player = player_of(request)
    mine = lists.tables_of(player.pk, 0, 10) if player else []
    code = request.POST.get("code") or request.GET.get("code", "")
    context = {
        "code": code or (screens.code_last_used_by(player.pk) if player else ""),
        "tv": links.absolute_url(request, reverse("tv")),
        "listings": catalog.LISTINGS,
        "hosted": [
            {"id": table.id, "game": table.game, "players": [seat.name for seat in table.seats]}
            for table in mine
            if player and table.host.id == player.pk and not table.ended
        ],
    }
    return render(request, "room/pair.html", context, status=status)


def _pair(request: HttpRequest) -> str:
    """Pairs the screen with the posted table, or with a new one. Returns the table's id."""
    person = person_or_new_guest(request)
    throttling.enforce(rate_limits.SCREEN_CODES, person.id)
    # A wrong code must not leave an empty table behind.
    with transaction.atomic():
        table_id, code = request.POST.get("table"), request.POST.get("code", "")[:40]
        if table_id is None:
            listing = catalog.listing_of(request.POST.get("game", ""))
            wanted = NewTable(game=listing.rules.game, seats=listing.about.usual_seats, room=True)
            table_id = new_tables.create_suggested_table(person, wanted).id
            if earlier := screens.table_shown_on(code):
                rematch.move_room_to(earlier, person, table_id)
        screens.pair(table_id, person, code)
    return table_id
