"""A member's public page."""

from django.core.paginator import Paginator
from django.db.models import Count, Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.models import User
from games.tables.models import Placing, Visibility


@require_safe
def profile(request: HttpRequest, name: str) -> HttpResponse:
    account = User.objects.named(name)
    if account is None:
        raise Http404
    own = request.user == account
    placings = Placing.objects.filter(player=account.player, rank__isnull=False)
    records = placings.values("result__game").annotate(
        played=Count("pk"), won=Count("pk", filter=Q(rank=1))
    )
    # A table's id is the key to it, so strangers are shown public tables only.
    listed = placings if own else placings.filter(result__table__visibility=Visibility.PUBLIC)
    listed = listed.select_related("result").annotate(seats=Count("result__placings"))
    context = {
        "account": account,
        "own": own,
        "records": records.order_by("result__game"),
        "page": Paginator(listed.order_by("-result__ended_at"), 20).get_page(
            request.GET.get("page")
        ),
    }
    return render(request, "tables/profile.html", context)
