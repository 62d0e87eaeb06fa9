"""How often a player may open tables, invite, pair screens and talk."""

from accounts.limits import RateLimit
from games.engine.refusals import TooSoon
from games.engine.text import phrase as _

NEW_TABLES = RateLimit("tables", 60, per_player=60, per_address=600)
INVITATIONS = RateLimit("invitations", 600, per_player=60, per_address=600)
SCREEN_CODES = RateLimit("screen-codes", 60, per_player=10, per_address=60)
NEW_SCREENS = RateLimit("screens", 60, per_address=60)
MESSAGES = RateLimit("messages", 10, per_player=20, per_address=500)
# On each server.
MOST_SOCKETS = 50


def too_fast(wait_seconds: float) -> TooSoon:
    detail = _("That is too fast. Try again in %(seconds)s s.", seconds=int(wait_seconds) + 1)
    return TooSoon("rate_limited", detail, wait_seconds)


def enforce(limit: RateLimit, player_id: int | None = None) -> None:
    if wait_seconds := limit.spend(player_id):
        raise too_fast(wait_seconds)
