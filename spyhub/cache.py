"""The cache holds rate-limit counts and reviews, so play goes on without it."""

from contextlib import suppress
from typing import Any

from django.core.cache.backends.redis import RedisCache
from redis import RedisError


class ForgivingRedisCache(RedisCache):
    """Behaves as an empty cache while Redis is away."""

    def get(self, key: Any, default: Any = None, version: int | None = None) -> Any:
        with suppress(RedisError):
            return super().get(key, default, version)
        return default

    def set(self, *args: Any, **kwargs: Any) -> None:
        with suppress(RedisError):
            super().set(*args, **kwargs)

    def add(self, *args: Any, **kwargs: Any) -> bool:
        with suppress(RedisError):
            return super().add(*args, **kwargs)
        return True

    def incr(self, key: Any, delta: int = 1, version: int | None = None) -> int:
        with suppress(RedisError):
            return super().incr(key, delta, version)
        return delta

    def delete(self, *args: Any, **kwargs: Any) -> bool:
        with suppress(RedisError):
            return super().delete(*args, **kwargs)
        return False
