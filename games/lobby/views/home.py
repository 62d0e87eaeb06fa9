"""The front page, and the lists that it polls for."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.auth.identity import player_of
from games import catalog
from games.lobby import own_records, recent_games, table_rows


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    return render(request, "lobby/home.html", {"listings": catalog.LISTINGS, **_lists(request)})


@require_safe
@never_cache
def table_lists(request: HttpRequest) -> HttpResponse:
    """Renders the lists alone, which the front page fetches to refresh itself."""
    return render(request, "lobby/lists.html", _lists(request))


def _lists(request: HttpRequest) -> dict[str, object]:
    """The tables and, for a player, their records. More of either takes no more queries."""
    player = player_of(request)
    context = table_rows.lists_for(player)
    if player:
        context |= {
            "recent": recent_games.of(player),
            "ratings": own_records.ratings(player),
            "campaigns": own_records.campaigns(player),
            "night": own_records.next_night(player),
        }
    return context
