"""A table's page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.tables.commands import seating
from games.tables.pages.boot import boot_for
from games.tables.pages.door import behind_door
from games.tables.pages.forms import refusals_shown
from games.tables.state import Person, TableState
from games.tables.writer import change_table_as


@behind_door("tables/door.html")
def table_page(request: HttpRequest, table: TableState, person: Person) -> HttpResponse:
    if request.method == "POST":
        if "join" in request.POST:
            with refusals_shown(request):
                change_table_as(table.id, person, seating.join)
        return redirect("table", table.id)
    context = {
        "game": table.game,
        "scored": table.rules.scored,
        "boot": boot_for(request, table, person.id),
    }
    return render(request, "tables/table.html", context)
