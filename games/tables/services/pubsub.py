"""Sends a committed change to this process's sockets, and to other servers."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import wait
from dataclasses import replace
from functools import cache
from threading import Event, Thread
from typing import Any

from channels.layers import get_channel_layer
from django.conf import settings
from pydantic import TypeAdapter

from games.common.redis_namespace import site_namespace
from games.tables import storage
from games.tables.domain.updates import TableUpdate

logger = logging.getLogger(__name__)

_UPDATE_CODEC = TypeAdapter(TableUpdate)

_TIMEOUT_SECONDS = 2
_WORKERS_PAUSE_SECONDS = 0.05

# The server's event loop and what to call on it. A worker has none.
listeners: list[tuple[asyncio.AbstractEventLoop, Callable[[TableUpdate], None]]] = []
# Set from a failed use of the layer to the next that works. Meanwhile nobody waits for it.
redis_is_down = Event()


class PeerTracker:
    """Whether there are other servers to tell. In doubt, as in any worker, it assumes so."""

    _ECHOES_TO_BE_SURE = 3

    def __init__(self) -> None:
        # Its own greetings that have come back since it last heard another's.
        self._echoes = 0

    @property
    def alone(self) -> bool:
        return self._echoes >= self._ECHOES_TO_BE_SURE

    async def greet(self, layer: Any, channel: str) -> None:
        """A server does this before it takes its first socket, and every few seconds after."""
        group = f"{site_namespace()}.servers"
        await layer.group_add(group, channel)
        await layer.group_send(group, {"type": "server.greeting", "server": channel})

    def hear(self, *, own: bool) -> None:
        self._echoes = self._echoes + 1 if own else 0


peers = PeerTracker()


def unpack(packed: bytes) -> TableUpdate:
    """Decodes another process's update and caches its table, so the next move needs no lock."""
    update = _UPDATE_CODEC.validate_json(packed)
    known = storage.cached(update.table.id)
    if known and known.version < update.table.version:
        storage.cache_table(update.table.changed(seed=known.seed))
    return update


def group_of(table_id: str) -> str:
    return f"{site_namespace()}.table.{table_id}"


def publish(update: TableUpdate) -> None:
    """Delivers an update to this process's sockets, and sends it through Redis to other servers.

    It never blocks a server. An update that is lost is found by the hub's periodic check.
    """
    for loop, deliver in listeners:
        loop.call_soon_threadsafe(deliver, update)
    if settings.REDIS_URL and not peers.alone:
        # Showing a table never needs its seed, so the seed stays out of Redis.
        unseeded = replace(update, table=update.table.changed(seed=""))
        # A warning, as for a whole number among floats, would quote the table's values in the log.
        packed = _UPDATE_CODEC.dump_json(unseeded, warnings=False)
        sending = _send(group_of(update.table.id), update.table.id, update.table.version, packed)
        if listeners:
            asyncio.run_coroutine_threadsafe(sending, listeners[0][0])
        else:
            # A dozen busy threads would starve the one that sends, until its update timed out.
            sent = asyncio.run_coroutine_threadsafe(sending, _background_loop())
            if not redis_is_down.is_set():
                wait([sent], _WORKERS_PAUSE_SECONDS)


async def _send(group: str, table_id: str, version: int, packed: bytes) -> None:
    message = {"type": "table.news", "table": table_id, "version": version, "news": packed}
    layer = get_channel_layer()
    assert layer is not None
    try:
        async with asyncio.timeout(_TIMEOUT_SECONDS):
            await layer.group_send(group, message)
        redis_is_down.clear()
    except Exception as error:
        redis_is_down.set()
        logger.warning("An update could not be sent to Redis: %s", str(error) or "timed out")


@cache
def _background_loop() -> asyncio.AbstractEventLoop:
    """Starts a worker's loop for sending. `async_to_sync` would connect anew for each message."""
    loop = asyncio.new_event_loop()
    Thread(target=loop.run_forever, name="pubsub", daemon=True).start()
    return loop
