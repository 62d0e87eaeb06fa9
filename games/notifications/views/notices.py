"""The inbox page, which marks the notices that it shows as read."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.decorators import player_required
from accounts.models import Player
from games.notifications import inbox

_PAGE_SIZE = 30


@require_safe
@player_required
def notices(request: HttpRequest, player: Player) -> HttpResponse:
    page = Paginator(player.notices.order_by("-pk"), _PAGE_SIZE).get_page(request.GET.get("page"))
    shown = list(page)
    inbox.mark_read(player.pk, player.notices.filter(pk__in=[notice.pk for notice in shown]))
    player.refresh_from_db(fields=["unread"])
    return render(request, "notifications/notices.html", {"page": page, "notices": shown})
