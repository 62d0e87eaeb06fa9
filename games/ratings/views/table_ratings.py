"""What a table's results screen shows of ratings and profiles."""

from django.http import Http404, HttpRequest, JsonResponse
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.auth.identity import player_of
from games.engine.refusals import NotFound
from games.ratings.models import RatingChange
from games.tables.models import Result, Seat
from games.tables.queries import history
from games.tables.room import screens


@require_safe
@never_cache
def table_ratings(request: HttpRequest, table_id: str) -> JsonResponse:
    """Answers with each member's profile and change of rating, by seat.

    `pending` is true until the job has applied a rated result, so that the page asks again. It is
    not in the API because a large screen, which has no login, reads it too.
    """
    if not _may_see(request, table_id):
        raise Http404
    # Read this first, or a job that ended between the two reads would leave no changes to show.
    results = Result.objects.filter(table=table_id, rated=True, voided=False)
    pending = results.filter(counted=None).exists()
    seats = Seat.objects.filter(table=table_id, owner__account__isnull=False)
    members = list(seats.values_list("number", "owner", "owner__name"))
    changes = RatingChange.objects.filter(
        rating__player__in=[player for _seat, player, _name in members], result__in=results
    )
    ratings = {
        player: {"before": before, "after": after}
        for player, before, after in changes.values_list("rating__player", "before", "after")
    }
    by_seat = {
        seat: {"profile": reverse("profile", args=[name]), "rating": ratings.get(player)}
        for seat, player, name in members
    }
    return JsonResponse({"pending": pending, "members": by_seat})


def _may_see(request: HttpRequest, table_id: str) -> bool:
    screen = screens.screen_for_secret(request.COOKIES.get(screens.COOKIE, ""))
    if screen and screen.table_id == table_id:
        return True
    player = player_of(request)
    try:
        return player is not None and bool(history.load_for(table_id, player.pk))
    except NotFound:
        return False
