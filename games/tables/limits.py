"""How often a player may open tables, invite, pair screens and talk."""

from accounts.limits import RateLimit
from games.engine.refusals import TooSoon
from games.engine.text import phrase as _

NEW_TABLES = RateLimit("tables", most=60, seconds=60)
INVITATIONS = RateLimit("invitations", most=60, seconds=600)
SCREEN_CODES = RateLimit("screen-codes", most=10, seconds=60)
# By address.
NEW_SCREENS = RateLimit("screens", most=60, seconds=60)
MESSAGES = RateLimit("messages", most=20, seconds=10)


def enforce(limit: RateLimit, who: object) -> None:
    if wait_seconds := limit.spend(who):
        detail = _("That is too fast. Try again in %(seconds)s s.", seconds=int(wait_seconds) + 1)
        raise TooSoon("rate_limited", detail, wait_seconds)
