"""Limits how fast a player may send frames and API requests, which are counted together.

A server reports to the shared count once for each batch, so that a move costs no trip to Redis.
"""

import asyncio
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from dataclasses import dataclass, field

from django.conf import settings

from accounts.rate_limits import RateLimit, address
from games.engine.refusals import TooSoon
from games.engine.text import phrase as _

CALLS = RateLimit("calls", 10, per_player=1000, per_address=10_000)
_BATCH = 25
_MOST_REMEMBERED = 50_000
# Not the database's threads, which moves need.
_REPORTERS = ThreadPoolExecutor(4, thread_name_prefix="throttling")


@dataclass(slots=True)
class _Counter:
    unreported: int = 0
    blocked_until: float = 0
    # Held while a batch is reported, so that no call is counted twice or slips past meanwhile.
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    def seconds_blocked(self) -> float:
        left = self.blocked_until - time.time()
        # No block outlasts its window, unless the clock has been set back.
        if left > CALLS.seconds + 1:
            self.blocked_until = left = 0
        return max(left, 0)


_counters: defaultdict[tuple[int | None, str], _Counter] = defaultdict(_Counter)


async def throttle(player_id: int | None, calls: int = 1) -> None:
    """Counts calls by this player from the current address, and refuses those over the limit."""
    if not settings.RATE_LIMITS:
        return
    if len(_counters) > _MOST_REMEMBERED:
        _counters.clear()
    counter = _counters[player_id, address.get()]
    async with counter.lock:
        if not counter.seconds_blocked():
            counter.unreported += calls
            if counter.unreported >= _BATCH:
                batch, counter.unreported = counter.unreported, 0
                began_at = time.time()
                wait = await asyncio.get_running_loop().run_in_executor(
                    _REPORTERS, copy_context().run, CALLS.spend, player_id, batch
                )
                counter.blocked_until = began_at + wait if wait else 0
        if wait := counter.seconds_blocked():
            raise too_fast(wait)


def too_fast(wait_seconds: float) -> TooSoon:
    detail = _("That is too fast. Try again in %(seconds)s s.", seconds=int(wait_seconds) + 1)
    return TooSoon("rate_limited", detail, wait_seconds)


def enforce(limit: RateLimit, player_id: int | None = None) -> None:
    """Counts one use against a rate limit, and refuses with 429 if it is over."""
    if wait_seconds := limit.spend(player_id):
        raise too_fast(wait_seconds)
