"""The page that is shown in place of a game that has raised an error."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.engine.faults import GameFault
from games.tables.services.writer import pause_on_error


def render_game_fault(
    request: HttpRequest, table_id: str, fault: GameFault, template: str
) -> HttpResponse:
    """Pauses a table whose game has raised an error, and shows `template` with status 503."""
    pause_on_error(table_id, fault)
    return render(request, template, {"table_id": table_id}, status=503)
