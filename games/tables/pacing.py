"""How fast a player may send frames and API requests, which are counted together.

A server reports to the shared count once for each batch, so that a move costs no trip to Redis.
"""

import time
from collections import Counter

from django.conf import settings

from accounts.limits import RateLimit, address
from games.tables import limits
from games.tables.threads import in_thread

CALLS = RateLimit("calls", 10, per_player=1000, per_address=10_000)
_BATCH = 25
_MOST_REMEMBERED = 50_000

Caller = tuple[int | None, str]
_unreported: Counter[Caller] = Counter()
_barred_until: dict[Caller, float] = {}


async def pace(player_id: int | None) -> None:
    if not settings.RATE_LIMITS:
        return
    caller = (player_id, address.get())
    if len(_unreported) > _MOST_REMEMBERED:
        _unreported.clear()
        _barred_until.clear()
    if _barred_until.get(caller, 0) <= time.time():
        _unreported[caller] += 1
        if _unreported[caller] >= _BATCH:
            wait = await in_thread(CALLS.spend, player_id, _unreported[caller])
            _unreported[caller], _barred_until[caller] = 0, time.time() + wait
    if (wait := _barred_until.get(caller, 0) - time.time()) > 0:
        raise limits.too_fast(wait)
