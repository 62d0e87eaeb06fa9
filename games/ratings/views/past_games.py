"""The list of a player's past games."""

from typing import Any

from django import forms
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.auth.identity import player_of
from accounts.models import Player, User
from games import catalog
from games.common.forms import game_choices
from games.ratings import past_games

GAMES_A_PAGE = 20


def _games() -> list[tuple[str, str]]:
    return [("", gettext("All games")), *game_choices(catalog.LISTINGS)]


def _day() -> forms.DateInput:
    return forms.DateInput({"type": "date"})


class SearchForm(forms.Form):
    game = forms.ChoiceField(label=_("Game"), choices=_games, required=False)
    opponent = forms.CharField(label=_("Played with"), max_length=100, required=False)
    since = forms.DateField(label=_("From"), required=False, widget=_day())
    until = forms.DateField(label=_("To"), required=False, widget=_day())

    def clean(self) -> dict[str, Any]:
        since, until = self.cleaned_data.get("since"), self.cleaned_data.get("until")
        if since and until and until < since:
            self.add_error("until", _("This is before the first day."))
        return self.cleaned_data


@require_safe
@never_cache
def own_games(request: HttpRequest) -> HttpResponse:
    return _listing(request, player_of(request))


@require_safe
@never_cache
def games_of_member(request: HttpRequest, name: str) -> HttpResponse:
    account = User.objects.named(name)
    if account is None:
        raise Http404
    return _listing(request, account.player)


def _listing(request: HttpRequest, player: Player | None) -> HttpResponse:
    visitor, form = player_of(request), SearchForm(request.GET)
    context: dict[str, object] = {"player": player, "own": player == visitor, "form": form}
    if player and form.is_valid():
        keys = past_games.keys_of(player, visitor, past_games.Search(**form.cleaned_data))
        page = Paginator(keys, GAMES_A_PAGE).get_page(request.GET.get("page"))
        context |= {"page": page, "games": past_games.games_at(list(page), player, visitor)}
    return render(request, "ratings/past.html", context, status=400 if form.errors else 200)
