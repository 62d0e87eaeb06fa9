"""The context that tables give to every template."""

from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from accounts.auth.identity import player_of
from games.tables.queries import player_tables


def page_context(request: HttpRequest) -> dict[str, object]:
    """Gives every template `turns_due`: at how many tables it is the visitor's turn."""

    def turns() -> int:
        player = player_of(request) if hasattr(request, "user") else None
        return player_tables.awaiting(player.pk).count() if player else 0

    return {"turns_due": SimpleLazyObject(turns)}
