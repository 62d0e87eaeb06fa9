"""One server's feeds. It listens once for each watched table, however many sockets watch it."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterator, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeVar

from channels.layers import get_channel_layer
from django.utils import timezone
from redis import RedisError

from games.common.db_threads import in_thread
from games.common.redis_namespace import site_namespace
from games.engine.refusals import Refusal
from games.tables.domain.updates import TableUpdate
from games.tables.models import Table
from games.tables.queries import history
from games.tables.realtime.auth_checker import SocketAuthChecker
from games.tables.realtime.feed import Feed
from games.tables.services import pubsub, visits

T = TypeVar("T")

logger = logging.getLogger(__name__)

_CHECK_SECONDS = 2
_REDIS_TIMEOUT_SECONDS = 1


class Hub:
    """Routes each table's updates, from this process or from Redis, to that table's feed."""

    def __init__(self) -> None:
        self._feeds: dict[str, Feed] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self.auth_checker = SocketAuthChecker()
        self._layer: Any = None
        self._channel: str | None = None
        self._subscribed: set[str] = set()
        self._subscribing = asyncio.Lock()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self._layer = get_channel_layer()
        if self._layer is not None:
            # Its first call queries the database, which the event loop may not do.
            await in_thread(site_namespace)
        listener = (asyncio.get_running_loop(), self._deliver)
        pubsub.listeners.append(listener)
        await self._greet_other_servers()
        self._spawn(self._check_forever())
        try:
            yield
        finally:
            pubsub.listeners.remove(listener)
            for task in self._tasks:
                task.cancel()
            if self._layer is not None:
                # Otherwise the layer would wait on Redis to unsubscribe.
                with suppress(TimeoutError, RedisError):
                    async with asyncio.timeout(_REDIS_TIMEOUT_SECONDS):
                        await self._layer.flush()

    @asynccontextmanager
    async def arriving_at(self, table_id: str) -> AsyncIterator[Feed]:
        """Subscribes to a table and yields its feed. Load the table inside, to miss no change."""
        feed = self._feeds.setdefault(table_id, Feed())
        feed.arriving += 1
        try:
            # The periodic check stands in for Redis, and subscribes once Redis is back.
            if not pubsub.redis_is_down.is_set():
                await self._subscribe(table_id)
            yield feed
        finally:
            feed.arriving -= 1
            self._catch_up_if_behind(feed)

    def _deliver(self, update: TableUpdate) -> None:
        if feed := self._feeds.get(update.table.id):
            feed.deliver(update)
            self._catch_up_if_behind(feed)

    def _catch_up_if_behind(self, feed: Feed) -> None:
        if not feed.catching_up and feed.furthest_behind():
            feed.catching_up = True
            self._spawn(self._catch_up(feed))

    async def _catch_up(self, feed: Feed) -> None:
        try:
            while known := feed.furthest_behind():
                update = await in_thread(history.update_since, known)
                if update.table.version <= known.version:
                    break
                feed.deliver(update)
        except Refusal as refusal:
            logger.warning("Sockets could not catch up, and will try again: %s", refusal)
        finally:
            feed.catching_up = False
            feed.left_behind = feed.furthest_behind() is not None

    async def _check_forever(self) -> None:
        """Checks credentials, versions and subscriptions every two seconds.

        Redis may drop a message silently, and a lost last message leaves no gap to notice.
        """
        while True:
            await asyncio.sleep(_CHECK_SECONDS)
            try:
                await self.auth_checker.check()
                await self._check_versions()
                await self._note_visits()
                await self._sync_subscriptions()
                await self._greet_other_servers()
            except Refusal as refusal:
                logger.warning("Sockets could not be checked: %s", refusal)
            except Exception:
                logger.exception("Checking the sockets failed")

    async def _check_versions(self) -> None:
        for batch in _batches([key for key, feed in self._feeds.items() if feed.watchers]):
            for table_id, version in await in_thread(_versions_of, batch):
                feed = self._feeds[table_id]
                if version > feed.latest_version or feed.left_behind:
                    feed.latest_version = max(feed.latest_version, version)
                    self._catch_up_if_behind(feed)

    async def _note_visits(self) -> None:
        now = timezone.now()
        due = [visit for feed in self._feeds.values() for visit in feed.visits_to_note(now)]
        for batch in _batches(due, 50):
            await in_thread(visits.record_visits, batch)

    async def _sync_subscriptions(self) -> None:
        self._feeds = {key: f for key, f in self._feeds.items() if f.watchers or f.arriving}
        for table_id in self._subscribed.symmetric_difference(self._feeds):
            if not await self._subscribe(table_id):
                break

    async def _greet_other_servers(self) -> None:
        if self._layer is not None:
            await self._with_layer(pubsub.peers.greet)

    async def _subscribe(self, table_id: str) -> bool:
        """Subscribes to a table that is watched, or unsubscribes from one that is not."""

        async def sync(layer: Any, channel: str) -> None:
            if table_id in self._feeds:
                await layer.group_add(pubsub.group_of(table_id), channel)
                self._subscribed.add(table_id)
            else:
                await layer.group_discard(pubsub.group_of(table_id), channel)
                self._subscribed.discard(table_id)

        return self._layer is not None and await self._with_layer(sync)

    async def _with_layer(self, work: Callable[[Any, str], Awaitable[None]]) -> bool:
        try:
            async with asyncio.timeout(_REDIS_TIMEOUT_SECONDS), self._subscribing:
                if self._channel is None:
                    self._channel = await self._layer.new_channel()
                    self._spawn(self._listen())
                await work(self._layer, str(self._channel))
        except Exception as error:
            logger.warning("Redis is away, so updates from other servers are slow: %r", error)
            pubsub.redis_is_down.set()
            return False
        pubsub.redis_is_down.clear()
        return True

    async def _listen(self) -> None:
        while True:
            try:
                message = await self._layer.receive(self._channel)
                if "server" in message:
                    pubsub.peers.hear(own=message["server"] == self._channel)
                feed = self._feeds.get(message.get("table"))
                # This server's own changes come back too, and have been delivered already.
                if feed and message["version"] > feed.latest_version:
                    self._deliver(pubsub.unpack(message["news"]))
            except Exception as error:
                # Not the error's text, which may quote the message and its secrets.
                logger.error("An update from Redis could not be read: %s", type(error).__name__)
                await asyncio.sleep(0.1)

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


def _versions_of(table_ids: Sequence[str]) -> list[tuple[str, int]]:
    return list(Table.objects.filter(pk__in=table_ids).values_list("pk", "version"))


def _batches(items: Sequence[T], size: int = 500) -> Iterator[Sequence[T]]:
    return (items[start : start + size] for start in range(0, len(items), size))


hub = Hub()
