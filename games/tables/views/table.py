"""A table's page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.common.forms import refusals_shown
from games.common.person import Person
from games.tables.commands import seating
from games.tables.domain.state import TableState
from games.tables.services.writer import change_table_as
from games.tables.views.initial_data import initial_data_for
from games.tables.views.join import nickname_required


@nickname_required("tables/join.html")
def table_page(request: HttpRequest, table: TableState, person: Person) -> HttpResponse:
    """Shows the table. A POST from the join page takes a seat first, if it asks for one."""
    if request.method == "POST":
        if "join" in request.POST:
            with refusals_shown(request):
                change_table_as(table.id, person, seating.join)
        return redirect("table", table.id)
    context = {
        "game": table.game,
        "scored": table.rules.scored,
        "initial_data": initial_data_for(request, table, person.id),
    }
    return render(request, "tables/table.html", context)
