"""The join page, where someone who opens a table's link gives a nickname, if they have none."""

from collections.abc import Callable
from functools import wraps

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from accounts.auth.identity import player_of
from games import catalog
from games.common.forms import require_get_or_post, show_refusal
from games.common.person import Person
from games.engine.faults import GameFault
from games.engine.refusals import NotFound, Refusal
from games.tables import storage
from games.tables.domain.state import TableState
from games.tables.models import Visibility
from games.tables.queries import history
from games.tables.views.faults import render_game_fault
from games.tables.views.visitors import needs_nickname, person_or_new_guest

_TableView = Callable[[HttpRequest, TableState, Person], HttpResponse]


def nickname_required(template: str) -> Callable[[_TableView], Callable[..., HttpResponse]]:
    """Decorates a table's view, so that a stranger is first shown the join page, `template`.

    The view is called with the table, and a person who may see it.
    """

    def decorate(view: _TableView) -> Callable[..., HttpResponse]:
        @require_get_or_post
        @never_cache
        @wraps(view)
        def page(request: HttpRequest, table_id: str) -> HttpResponse:
            try:
                person = _person_or_join_page(request, table_id, template)
                if isinstance(person, HttpResponse):
                    return person
                return view(request, history.load_for(table_id, person.id), person)
            except NotFound as error:
                raise Http404 from error
            except GameFault as fault:
                return render_game_fault(request, table_id, fault, "tables/fault.html")

        return page

    return decorate


def _person_or_join_page(
    request: HttpRequest, table_id: str, template: str
) -> Person | HttpResponse:
    """The person who is visiting, or else the join page for them to fill in."""
    if player := player_of(request):
        looking = request.method != "POST"
        if looking and not needs_nickname(request):
            return Person.of(player)
        table = history.load_for(table_id, player.pk)
        if looking and (table.ended or _has_a_part(table, player.pk)):
            return Person.of(player)
    else:
        table = storage.load(table_id)
        if table.visibility == Visibility.PRIVATE:
            raise Http404
    status = 200
    if request.method == "POST":
        try:
            return person_or_new_guest(request)
        except Refusal as refusal:
            status = show_refusal(request, refusal)
    context = {
        "game": table.game,
        "listing": catalog.listing_of(table.game),
        "host": table.host.name,
        "players": [{"name": seat.name, "portrait": seat.portrait} for seat in table.seats],
        "can_join": table.has_space,
        "status": table.status,
    }
    return render(request, template, context, status=status)


def _has_a_part(table: TableState, player_id: int) -> bool:
    holders = (person.id for seat in table.seats for person in (seat.owner, seat.controller))
    return player_id in (table.host.id, *holders)
