"""A member's public page."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from django.core.paginator import Paginator
from django.db.models import Count, OuterRef, Q, Subquery
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.models import Player, User
from games import catalog
from games.engine.text import Phrase
from games.ratings.charts import Chart, line_chart
from games.ratings.models import Rating
from games.tables.models import Placing, Visibility

_GAMES_CHARTED = 100
_GAMES_A_PAGE = 20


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
    ranked = Placing.objects.filter(rank__isnull=False)
    company = ranked.filter(result=OuterRef("result")).values("result").annotate(n=Count("pk"))
    games = ranked.filter(player=account.player).select_related("result").order_by("-result_id")
    public = Q(result__table__visibility=Visibility.PUBLIC)
    games = games.annotate(seats=Subquery(company.values("n")), public=public)
    context = {
        "account": account,
        "own": request.user == account,
        "records": _records(account.player),
        "page": Paginator(games, _GAMES_A_PAGE).get_page(request.GET.get("page")),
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
    latest = rating.changes.order_by("-number").values_list("before", "after")[:_GAMES_CHARTED]
    changes = list(latest)[::-1]
    return line_chart([(rating.game, [changes[0][0], *(after for _before, after in changes)])])
