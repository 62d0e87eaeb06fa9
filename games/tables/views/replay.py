"""A table's replay. Its script fetches the frames from the API."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.common.person import Person
from games.tables.domain.state import TableState
from games.tables.queries.serializers import table_for
from games.tables.views.join import nickname_required


@nickname_required("replay/join.html")
def replay_page(request: HttpRequest, table: TableState, person: Person) -> HttpResponse:
    if request.method == "POST":
        # Someone who was sent a link to a move arrives at that move.
        return redirect(request.get_full_path())
    initial_data = {"table": table_for(table, person.id), "scored": table.rules.scored}
    return render(request, "replay/replay.html", {"game": table.game, "initial_data": initial_data})
