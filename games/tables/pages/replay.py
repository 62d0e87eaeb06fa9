"""A table's replay. Its script fetches the frames from the API."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from accounts.identity import player_of
from games.engine.refusals import Invalid, NotFound, Refusal
from games.tables import history, storage
from games.tables.models import Visibility
from games.tables.pages.forms import form_methods, show_refusal
from games.tables.pages.visitors import person_or_new_guest
from games.tables.presenting import table_for


@form_methods
@never_cache
def replay_page(request: HttpRequest, table_id: str) -> HttpResponse:
    try:
        player = player_of(request)
        if player is None:
            return _door(request, table_id)
        table = history.load_for(table_id, player.pk)
    except (NotFound, Invalid) as error:  # Invalid: its game is no longer on the site
        raise Http404 from error
    boot = {"table": table_for(table, player.pk), "scored": table.rules.scored}
    return render(request, "replay/replay.html", {"game": table.game, "boot": boot})


def _door(request: HttpRequest, table_id: str) -> HttpResponse:
    """Someone who was sent a link to a move arrives at that move."""
    table, status = storage.load(table_id), 200
    if table.visibility == Visibility.PRIVATE:
        raise Http404
    if request.method == "POST":
        try:
            person_or_new_guest(request)
        except Refusal as refusal:
            status = show_refusal(request, refusal)
        else:
            return redirect(request.get_full_path())
    context = {"game": table.game, "players": [seat.name for seat in table.seats]}
    return render(request, "replay/door.html", context, status=status)
