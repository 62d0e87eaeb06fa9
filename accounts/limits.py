"""Rate limits, counted in the cache so that servers share them."""

import time
from dataclasses import dataclass

from django.conf import settings
from django.core.cache import cache


@dataclass(frozen=True)
class RateLimit:
    name: str
    most: int
    seconds: int

    def spend(self, who: object) -> float:
        """Count one use. Returns the seconds to wait, which is 0 within the limit."""
        if not settings.RATE_LIMITS:
            return 0
        window, elapsed = divmod(time.time(), self.seconds)
        key = f"rate:{self.name}:{who}:{window:.0f}"
        try:
            used = 1 if cache.add(key, 1, self.seconds * 2) else cache.incr(key)
        except ValueError:  # the count was evicted between the two calls
            used = 1
        return self.seconds - elapsed if used > self.most else 0


# By address, and a whole party shares one.
NEW_GUESTS = RateLimit("guests", most=120, seconds=60)
NEW_TOKENS = RateLimit("tokens", most=10, seconds=60)
