"""A game's page, and its buttons: learn it, play bots, or host a table."""

from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games import catalog
from games.bots.base import Level
from games.common.forms import show_refusal
from games.common.person import Person
from games.engine.refusals import Refusal
from games.engine.values import Json
from games.tables.commands import seating, setup
from games.tables.domain.inputs import NewTable
from games.tables.domain.state import TableState
from games.tables.learning import tutorials
from games.tables.services import new_tables
from games.tables.services.writer import change_table_as
from games.tables.views.visitors import person_or_new_guest


@require_safe
@never_cache
def game_page(request: HttpRequest, game: str) -> HttpResponse:
    return _render(request, "lobby/game.html", game)


@require_safe
@never_cache
def host_page(request: HttpRequest, game: str) -> HttpResponse:
    """Asks a host for their nickname, before their table is opened."""
    return _render(request, "lobby/host.html", game)


def _render(request: HttpRequest, template: str, game: str, status: int = 200) -> HttpResponse:
    return render(request, template, {"game": game, "listing": _listing(game)}, status=status)


def _listing(game: str) -> catalog.Listing:
    if game not in catalog.LISTINGS:
        raise Http404
    return catalog.listing_of(game)


@require_POST
def play(request: HttpRequest, game: str) -> HttpResponse:
    """Opens a tutorial, a game against bots or a table to host, and redirects to it."""
    listing = _listing(game)
    against, tutorial = request.POST.get("against"), listing.about.tutorial_options
    try:
        if against == "tutorial" and tutorial is not None:
            learner = person_or_new_guest(request, _("Guest"))
            table = _start_against_bots(learner, listing, tutorial, "easy")
            tutorials.remember(request, table)
        elif against in ("bots", "tutorial"):
            person = person_or_new_guest(request, _("Guest"))
            table = _start_against_bots(person, listing, listing.about.quick_options, "normal")
        else:
            wanted = NewTable(game=game, seats=listing.about.usual_seats)
            table = new_tables.create_suggested_table(person_or_new_guest(request), wanted)
    except Refusal as refusal:
        asks = refusal.code == "bad_nickname" and against not in ("bots", "tutorial")
        template = "lobby/host.html" if asks else "lobby/game.html"
        return _render(request, template, game, show_refusal(request, refusal))
    return redirect("table", table.id)


@transaction.atomic
def _start_against_bots(
    person: Person, listing: catalog.Listing, options: Json, level: Level
) -> TableState:
    wanted = NewTable(
        game=listing.rules.game,
        seats=listing.about.usual_seats,
        options=options,
        clock="untimed",
    )
    draft = setup.draft_table(person, wanted)
    for _seat in range(1, wanted.seats):
        seating.add_bot(draft, person, level)
    return change_table_as(new_tables.store_draft(draft).id, person, setup.start).table
