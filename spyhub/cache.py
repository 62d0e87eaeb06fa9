"""Cache backends. The cache holds rate-limit counts and reviews, which must never stop play."""

import logging
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from threading import Lock, Thread
from typing import Any, TypeVar

from django.core.cache.backends.base import DEFAULT_TIMEOUT, BaseCache
from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import RedisError

from games.common.redis_namespace import site_namespace

T = TypeVar("T")

logger = logging.getLogger(__name__)

# At Django's default of 300, a crowd's rate-limit counts would push each other out.
_MOST_ENTRIES = 50_000
# A chat line is counted under its table's lock, so this is the longest that a move can be held.
_REDIS_TIMEOUT_SECONDS = 0.2
_PROBE_SECONDS = 1
# Servers' clocks may differ by this much, and one may step back by it unnoticed.
_CLOCK_SLACK_SECONDS = 5
_ALLAUTH_RATE_LIMIT = "allauth:rl:"


class ProcessCache(LocMemCache):
    """A memory cache that empties if the clock is set back, which would prolong its counts."""

    def __init__(self, name: str, params: dict[str, Any]) -> None:
        super().__init__(name, {"OPTIONS": {"MAX_ENTRIES": _MOST_ENTRIES}} | params)
        self._name = name

    def make_key(self, key: Any, version: int | None = None) -> str:
        """Checks the clock too, since every operation calls this first."""
        now = time.time()
        if now < _last_used_at.get(self._name, 0) - _CLOCK_SLACK_SECONDS:
            self.clear()
        _last_used_at[self._name] = now
        return super().make_key(key, version)


class _CircuitBreaker:
    """Stops calling Redis at its first failure, until a thread of its own finds it working."""

    def __init__(self, url: str) -> None:
        timeouts = dict.fromkeys(
            ("socket_timeout", "socket_connect_timeout"), _REDIS_TIMEOUT_SECONDS
        )
        self._redis = RedisCache(url, {"OPTIONS": timeouts, "KEY_PREFIX": site_namespace()})
        self._tripped = Lock()
        # allauth locks a count by adding a key, and refuses whoever finds that key left behind.
        self.missed_deletions: deque[tuple[str, int | None]] = deque(maxlen=1000)

    def call(self, operation: Callable[[BaseCache], T], otherwise: Callable[[], T]) -> T:
        if not self._tripped.locked():
            try:
                return operation(self._redis)
            except RedisError as error:
                if self._tripped.acquire(blocking=False):
                    logger.warning("Redis is away, so each server counts limits alone: %s", error)
                    Thread(target=self._probe, name="redis-probe", daemon=True).start()
        return otherwise()

    def _probe(self) -> None:
        while True:
            time.sleep(_PROBE_SECONDS)
            with suppress(RedisError):
                # A write, since a Redis that is full or read-only still answers.
                self._redis.set("probe", 1, _PROBE_SECONDS)
                while self.missed_deletions:
                    self._redis.delete(*self.missed_deletions[0])
                    self.missed_deletions.popleft()
                break
        self._tripped.release()


# Django makes a backend for each request, so what they share is kept here.
_last_used_at: dict[str, float] = {}
_breaker_for = cache(_CircuitBreaker)


class FallbackRedisCache(BaseCache):
    """Writes to Redis and to this process's memory, and reads the latter while Redis is away."""

    def __init__(self, url: str, params: dict[str, Any]) -> None:
        super().__init__(params)
        self._url = url
        self._local = ProcessCache(url, {})

    def get(self, key: Any, default: Any = None, version: int | None = None) -> Any:
        value = _breaker_for(self._url).call(
            lambda redis: redis.get(key, default, version),
            lambda: self._local.get(key, default, version),
        )
        if key.startswith(_ALLAUTH_RATE_LIMIT) and isinstance(value, list):
            # The times of past attempts. After the clock is set back they would not expire.
            return [at for at in value if at <= time.time() + _CLOCK_SLACK_SECONDS]
        return value

    def set(
        self, key: Any, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None
    ) -> None:
        self._write(lambda store: store.set(key, value, timeout, version))

    def add(
        self, key: Any, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None
    ) -> bool:
        return self._write(lambda store: store.add(key, value, timeout, version))

    def touch(self, key: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> bool:
        return self._write(lambda store: store.touch(key, timeout, version))

    def incr(self, key: Any, delta: int = 1, version: int | None = None) -> int:
        counted_here = delta
        with suppress(ValueError):  # only Redis has it
            counted_here = self._local.incr(key, delta, version)
        return _breaker_for(self._url).call(
            lambda redis: redis.incr(key, delta, version), lambda: counted_here
        )

    def delete(self, key: Any, version: int | None = None) -> bool:
        breaker, deleted_here = _breaker_for(self._url), self._local.delete(key, version)

        def later() -> bool:
            breaker.missed_deletions.append((key, version))
            return deleted_here

        return breaker.call(lambda redis: redis.delete(key, version), later)

    def _write(self, operation: Callable[[BaseCache], T]) -> T:
        result_here = operation(self._local)
        return _breaker_for(self._url).call(operation, lambda: result_here)
