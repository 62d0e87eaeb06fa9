"""The page on which a guest changes their nickname."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from accounts.auth.identity import player_of
from games.common.forms import require_get_or_post, show_refusal
from games.engine.refusals import Refusal
from games.tables.views.visitors import person_or_new_guest


@require_get_or_post
@never_cache
def change_nickname(request: HttpRequest) -> HttpResponse:
    player, status = player_of(request), 200
    if not (player and player.is_guest):
        return redirect("home")
    if request.method == "POST":
        try:
            person_or_new_guest(request)
            return redirect("home")
        except Refusal as refusal:
            status = show_refusal(request, refusal)
    return render(request, "tables/change_nickname.html", status=status)
