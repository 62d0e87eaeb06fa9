"""The door that a link to a table opens onto, where a stranger gives a nickname."""

from collections.abc import Callable
from functools import wraps

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from accounts.identity import player_of
from games.common.forms import form_methods, show_refusal
from games.common.person import Person
from games.engine.faults import GameFault
from games.engine.refusals import NotFound, Refusal
from games.tables import storage
from games.tables.domain.state import TableState
from games.tables.models import Visibility
from games.tables.queries import history
from games.tables.views.errors import game_fault
from games.tables.views.visitors import person_or_new_guest

_Inside = Callable[[HttpRequest, TableState, Person], HttpResponse]


def nickname_required(template: str) -> Callable[[_Inside], Callable[..., HttpResponse]]:
    """The view gets the table, and someone who may see it. `template` draws its door."""

    def decorate(view: _Inside) -> Callable[..., HttpResponse]:
        @form_methods
        @never_cache
        @wraps(view)
        def page(request: HttpRequest, table_id: str) -> HttpResponse:
            try:
                person = _let_in(request, table_id, template)
                if isinstance(person, HttpResponse):
                    return person
                return view(request, history.load_for(table_id, person.id), person)
            except NotFound as error:
                raise Http404 from error
            except GameFault as fault:
                return game_fault(request, table_id, fault, "tables/fault.html")

        return page

    return decorate


def _let_in(request: HttpRequest, table_id: str, template: str) -> Person | HttpResponse:
    """Who has come, or else the door."""
    if player := player_of(request):
        if request.method != "POST":
            return Person.of(player)
        table = history.load_for(table_id, player.pk)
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
        "host": table.host.name,
        "players": [seat.name for seat in table.seats],
        "can_join": table.has_space,
        "status": table.status,
    }
    return render(request, template, context, status=status)
