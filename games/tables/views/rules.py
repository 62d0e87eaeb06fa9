"""A game's rules page."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games import catalog


@require_safe
def rules_page(request: HttpRequest, game: str) -> HttpResponse:
    """Shows a game's own rules page or, if it has none, the generic one."""
    if game not in catalog.LISTINGS:
        raise Http404
    context = {"game": game, "about": catalog.listing_of(game).about}
    return render(request, [f"{game}/rules.html", "generic/rules.html"], context)
