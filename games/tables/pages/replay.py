"""A table's replay. Its script fetches the frames from the API."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.tables.pages.door import behind_door
from games.tables.presenting import table_for
from games.tables.state import Person, TableState


@behind_door("replay/door.html")
def replay_page(request: HttpRequest, table: TableState, person: Person) -> HttpResponse:
    if request.method == "POST":
        # Someone who was sent a link to a move arrives at that move.
        return redirect(request.get_full_path())
    boot = {"table": table_for(table, person.id), "scored": table.rules.scored}
    return render(request, "replay/replay.html", {"game": table.game, "boot": boot})
