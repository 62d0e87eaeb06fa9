"""A table's page, and the door that an invitation link opens onto."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from accounts.identity import player_of
from games.engine.refusals import Invalid, NotFound, Refusal
from games.tables import history, storage
from games.tables.commands import seating
from games.tables.models import Visibility
from games.tables.pages.boot import boot_for
from games.tables.pages.forms import form_methods, refusals_shown, show_refusal
from games.tables.pages.visitors import person_or_new_guest
from games.tables.writer import change_table_as


@form_methods
@never_cache
def table_page(request: HttpRequest, table_id: str) -> HttpResponse:
    try:
        if request.method == "POST":
            return _enter(request, table_id)
        player = player_of(request)
        if player is None:
            return _door(request, table_id)
        table = history.load_for(table_id, player.pk)
    except (NotFound, Invalid) as error:  # Invalid: its game is no longer on the site
        raise Http404 from error
    context = {
        "game": table.game,
        "scored": table.rules.scored,
        "boot": boot_for(request, table, player.pk),
    }
    return render(request, "tables/table.html", context)


def _door(request: HttpRequest, table_id: str, status: int = 200) -> HttpResponse:
    table = storage.load(table_id)
    if table.visibility == Visibility.PRIVATE:
        raise Http404
    context = {
        "game": table.game,
        "host": table.host.name,
        "players": [seat.name for seat in table.seats],
        "can_join": table.has_space,
        "status": table.status,
    }
    return render(request, "tables/door.html", context, status=status)


def _enter(request: HttpRequest, table_id: str) -> HttpResponse:
    try:
        person = person_or_new_guest(request)
    except Refusal as refusal:
        return _door(request, table_id, show_refusal(request, refusal))
    history.load_for(table_id, person.id)
    if "join" in request.POST:
        with refusals_shown(request):
            change_table_as(table_id, person, seating.join)
    return redirect("table", table_id)
