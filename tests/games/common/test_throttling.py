"""Calls that arrive together are each counted once."""

import asyncio

from asgiref.sync import async_to_sync

from games.common.throttling import CALLS, throttle


def test_a_burst_is_allowed_up_to_the_limit_and_refused_after_its_batch(limits_on, clock):
    async def burst():
        calls = (throttle(987_654) for _ in range(CALLS.per_player + 500))
        return await asyncio.gather(*calls, return_exceptions=True)

    refusals = async_to_sync(burst)()

    allowed = CALLS.per_player + 24
    assert refusals[:allowed] == [None] * allowed
    assert {refusal.code for refusal in refusals[allowed:]} == {"rate_limited"}
