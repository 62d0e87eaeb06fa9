"""A member's public page."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.auth.identity import player_of
from accounts.models import Player, User
from games import catalog
from games.engine.text import Phrase
from games.ratings import past_games
from games.ratings.charts import Chart, line_chart
from games.ratings.models import Rating

_GAMES_CHARTED = 100
_RECENT_GAMES = 10


@dataclass
class Record:
    played: int = 0
    won: int = 0
    counts: Counter[str] = field(default_factory=Counter)
    figures: list[tuple[Phrase, int]] = field(default_factory=list)
    rating: Rating | None = None
    chart: Chart | None = None


@require_safe
def profile(request: HttpRequest, name: str) -> HttpResponse:
    account = User.objects.named(name)
    if account is None:
        raise Http404
    visitor = player_of(request)
    latest = list(past_games.keys_of(account.player, visitor, past_games.Search())[:_RECENT_GAMES])
    context = {
        "account": account,
        "own": request.user == account,
        "records": _records(account.player),
        "games": past_games.games_at(latest, account.player, visitor),
    }
    return render(request, "ratings/profile.html", context)


def _records(player: Player) -> list[tuple[str, Record]]:
    records: dict[str, Record] = defaultdict(Record)
    standing = player.placings.filter(result__voided=False)
    placings = standing.values_list("result__game", "result__drawn", "rank", "figures")
    for game, drawn, rank, figures in placings:
        records[game].played += rank is not None
        records[game].won += rank == 1 and not drawn
        records[game].counts.update(figures)
    for rating in player.ratings.all():
        records[rating.game].rating, records[rating.game].chart = rating, _chart(rating)
    for game in records.keys() & catalog.LISTINGS.keys():
        labels, counts = catalog.listing_of(game).about.figure_labels, records[game].counts
        records[game].figures = [(labels[key], counts[key]) for key in labels if key in counts]
    return sorted(records.items(), key=lambda item: -item[1].played)


def _chart(rating: Rating) -> Chart:
    latest = rating.changes.order_by("-number").values_list("before", "after", "result__ended_at")
    before, after, played = zip(*reversed(list(latest[:_GAMES_CHARTED])), strict=True)
    return line_chart([(rating.game, [before[0], *after])], played)
