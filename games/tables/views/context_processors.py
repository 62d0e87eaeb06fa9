"""The context that tables give to every template."""

from functools import partial

from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from accounts.auth.identity import player_of
from games.tables.queries import player_tables
from games.tables.views.visitors import needs_nickname


def page_context(request: HttpRequest) -> dict[str, object]:
    """Gives templates `needs_nickname`, and `turns_due`: how many tables await the visitor."""

    def turns() -> int:
        player = player_of(request) if hasattr(request, "user") else None
        return player_tables.awaiting(player.pk).count() if player else 0

    return {
        "turns_due": SimpleLazyObject(turns),
        "needs_nickname": partial(needs_nickname, request),
    }
