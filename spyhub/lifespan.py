"""Starts and stops a server's background work: the heartbeat, the hub and any local jobs."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import AsyncExitStack
from typing import Any

from django.conf import settings

from games.common.db_threads import in_thread
from games.jobs import dispatch
from games.jobs.periodic import run_periodically
from games.jobs.sweeper import Sweeper
from games.tables.realtime.hub import hub
from games.tables.services import heartbeat
from games.tables.tasks import cleanup


async def lifespan(
    scope: Mapping[str, Any],
    receive: Callable[[], Awaitable[Mapping[str, Any]]],
    send: Callable[[Mapping[str, Any]], Awaitable[None]],
) -> None:
    await receive()
    async with AsyncExitStack() as services:
        # Downtime is given back before any timer can run or any request is answered.
        await in_thread(heartbeat.beat)
        await in_thread(cleanup.schedule_cleanup)
        services.enter_context(run_periodically(heartbeat.beat, heartbeat.INTERVAL.total_seconds()))
        await services.enter_async_context(hub.running())
        if not settings.REDIS_URL:
            services.enter_context(dispatch.running_locally(asyncio.get_running_loop()))
            services.enter_context(Sweeper().running())
        await send({"type": "lifespan.startup.complete"})
        await receive()
    await send({"type": "lifespan.shutdown.complete"})
