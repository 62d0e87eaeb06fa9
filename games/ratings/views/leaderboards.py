"""The public leaderboards."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts.auth.identity import player_of
from games import catalog
from games.common.forms import game_choices
from games.ratings import leaderboards
from games.ratings.skill import ESTABLISHED_AFTER

# A shorter board is taken in at a glance, and needs no search.
_SEARCHABLE_FROM = 11
_MOST_ON_PODIUM = 5


def _tabs() -> dict[str, tuple[str, str]]:
    """Each tab's title and board."""
    overall, year, month = leaderboards.points_boards(timezone.now())
    return {
        "month": (_("This month"), month),
        "year": (_("This year"), year),
        "overall": (_("All time"), overall),
    } | {game: (title, game) for game, title in game_choices(catalog.LISTINGS)}


@require_safe
def leaderboard(request: HttpRequest, tab: str) -> HttpResponse:
    tabs = _tabs()
    if tab not in tabs:
        raise Http404
    title, board = tabs[tab]
    if "me" in request.GET:
        return _find_me(request, board)
    size, sought = leaderboards.size_of(board), request.GET.get("name", "").strip()[:100]
    last, asked = leaderboards.page_count(size), request.GET.get("page", "")
    number = min(max(int(asked[:9]), 1), last) if asked.isdecimal() else 1
    lines = (
        leaderboards.search(board, sought) if sought else leaderboards.page_of(board, number, size)
    )
    by_rating = tab in catalog.LISTINGS
    scored = [(line, line.score if by_rating else round(line.score / 100)) for line in lines]
    podium = [(line, score) for line, score in scored if line.rank <= 3 and not sought]
    context = {
        "periods": [
            (key, name) for key, (name, _board) in tabs.items() if key not in catalog.LISTINGS
        ],
        "games": game_choices(catalog.LISTINGS),
        "tab": tab,
        "title": title,
        "by_rating": by_rating,
        "lines": scored,
        "podium": podium if 1 < len(podium) <= _MOST_ON_PODIUM and number == 1 else [],
        "searchable": size >= _SEARCHABLE_FROM,
        "sought": sought,
        "number": number,
        "last": last,
        "established_after": ESTABLISHED_AFTER,
    }
    return render(request, "ratings/leaderboard.html", context)


def _find_me(request: HttpRequest, board: str) -> HttpResponse:
    player = player_of(request)
    if number := player and leaderboards.page_holding(board, player.pk):
        return redirect(f"{request.path}?page={number}#me")
    messages.info(request, _("You are not on this board yet. Finish a game against other members."))
    return redirect(request.path)
