"""What the desk's pages share: a player's record, and the forms that impose and undo."""

from collections.abc import Sequence
from typing import Any

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts import names
from accounts.models import Player
from games.common.views import get_row_or_404
from games.moderation import sanctions
from games.moderation.models import Case, Report, Sanction


def record_of(player: Player) -> dict[str, Any]:
    reports = Report.objects.filter(case__isnull=False)
    return {
        "player": player,
        "games": player.placings.exclude(result__table=None).count(),
        "left": player.placings.filter(resigned=True).count(),
        "reporters": reports.filter(player=player).values("reporter").distinct().count(),
        "filed": reports.filter(reporter=player).count(),
        "sanctions": player.sanctions.select_related("by", "table").order_by("-pk")[:50],
    }


def typed_reason(request: HttpRequest) -> str:
    return names.one_line(request.POST.get("reason", "").replace("\0", ""))[:500]


def impose(request: HttpRequest, sanction: Sanction) -> None:
    sanctions.impose(sanction)
    done = _("%(action)s: done, and they have been told.")
    messages.success(request, done % {"action": sanction.get_kind_display()})


def undo(request: HttpRequest, by: Player, among: QuerySet[Sanction]) -> None:
    sanctions.undo(get_row_or_404(among, request.POST.get("sanction")), by, typed_reason(request))
    messages.success(request, _("It is undone, and they have been told."))


def people_in(case: Case) -> Sequence[Player]:
    if case.player:
        return [case.player]
    seated = Player.objects.filter(seats__table=case.table_id).order_by("seats__number")
    return list(seated.filter(kind__in=Player.PEOPLE))


def sought(request: HttpRequest) -> str:
    return names.tidy(request.GET.get("name", "").replace("\0", ""))[:100]
