"""Rate limits, counted in the cache so that servers share them."""

import time
from contextvars import ContextVar
from dataclasses import dataclass
from ipaddress import IPv6Address, ip_address, ip_network

from django.conf import settings
from django.core.cache import cache

# Where the request or socket that is being served comes from.
address: ContextVar[str] = ContextVar("address", default="")


def set_client_address(remote: str) -> None:
    """Sets the client address that this request's limits are counted against.

    One IPv6 connection has a whole /64 to choose from, so that counts as one address.
    """
    try:
        parsed = ip_address(remote)
    except ValueError:
        address.set("")
        return
    if isinstance(parsed, IPv6Address):
        address.set(str(parsed.ipv4_mapped or ip_network((int(parsed), 64), strict=False)))
    else:
        address.set(remote)


@dataclass(frozen=True)
class RateLimit:
    """At most so many uses in each window of `seconds`, for each player and each address."""

    name: str
    seconds: int
    per_player: int | None = None
    # Generous, because a whole party shares one.
    per_address: int | None = None

    def spend(self, player_id: int | None = None, uses: int = 1) -> float:
        """Counts the uses. Returns the seconds to wait, which is 0 within the limit."""
        if not settings.RATE_LIMITS:
            return 0
        window, elapsed = divmod(time.time(), self.seconds)
        # The player first, so that one who is refused uses up nothing of their neighbours'.
        for who, most in ((player_id, self.per_player), (address.get(), self.per_address)):
            if who and most and self._count(f"rate:{self.name}:{who}:{window:.0f}", uses) > most:
                return self.seconds - elapsed
        return 0

    def _count(self, key: str, uses: int) -> int:
        try:
            return uses if cache.add(key, uses, self.seconds * 2) else cache.incr(key, uses)
        except ValueError:  # the count was evicted between the two calls
            return uses


NEW_GUESTS = RateLimit("guests", 60, per_address=120)
NEW_PORTRAITS = RateLimit("portraits", 60, per_player=20)
NEW_TOKENS = RateLimit("tokens", 60, per_player=10)
