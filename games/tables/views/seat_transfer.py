"""The page that a seat-transfer link opens on the new phone."""

from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from games.common import serialization
from games.common.forms import require_get_or_post
from games.engine.refusals import Refusal
from games.tables import storage
from games.tables.room import seat_transfers
from games.tables.services.writer import change_table
from games.tables.views.visitors import person_or_new_guest


@require_get_or_post
@never_cache
def take_seat(request: HttpRequest, token: str) -> HttpResponse:
    """Asks for confirmation, and on a POST moves the link's seat to this phone.

    A GET changes nothing, because camera apps and chat previews open links by themselves.
    """
    try:
        offer = seat_transfers.read_offer(token)
        table = storage.load(offer.table_id)
        name = seat_transfers.offered_seat(table, offer).name
        if request.method != "POST":
            return render(request, "room/seat_transfer.html", {"name": name, "game": table.game})
        person = person_or_new_guest(request, name[:30])
        change_table(table.id, partial(seat_transfers.take_seat, offer, person))
    except Refusal as refusal:
        context = {"problem": serialization.refusal_message(refusal)}
        return render(request, "room/seat_transfer.html", context, status=refusal.status)
    return redirect("table", table.id)
