"""The pages for an address that leads nowhere, or to a game that has failed."""

import re

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.engine.faults import GameFault
from games.tables.services.writer import pause_on_error

# A link pasted into a chat often gains punctuation, and one that is typed may gain capitals.
_MANGLED_LINK = re.compile(r"(/tables/[a-z0-9]{12}|/tv|/pair)\W*", re.IGNORECASE | re.ASCII)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    link = _MANGLED_LINK.fullmatch(request.path)
    if link and request.path != link[1].lower():
        return redirect(link[1].lower())
    return render(request, "404.html", status=404)


def game_fault(
    request: HttpRequest, table_id: str, fault: GameFault, template: str
) -> HttpResponse:
    """Pauses and reports a game that cannot be drawn, and says so in its place."""
    pause_on_error(table_id, fault)
    return render(request, template, {"table_id": table_id}, status=503)
