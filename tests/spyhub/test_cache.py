from benchmarks.harness.ports import reserved_port
from spyhub.cache import ForgivingRedisCache


def test_the_cache_is_empty_and_raises_nothing_while_redis_is_away():
    with reserved_port() as port:
        cache = ForgivingRedisCache(f"redis://127.0.0.1:{port}", {})
        cache.set("count", 5)

        assert cache.get("count", "nothing") == "nothing"
        assert cache.add("count", 1) is True
        assert cache.incr("count") == 1
        assert cache.delete("count") is False
