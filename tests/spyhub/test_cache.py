import logging
from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from spyhub.cache import FallbackRedisCache, ProcessCache
from spyhub.operations.logs import RedisOutageFilter
from tests.support.cluster.ports import reserved_port


def an_hour_back():
    return time_machine.travel(timezone.now() - timedelta(hours=1))


@pytest.mark.django_db
def test_the_cache_keeps_its_values_in_the_process_while_redis_is_away(settings):
    with reserved_port() as port:
        settings.REDIS_URL = f"redis://127.0.0.1:{port}"
        # Django makes one for each request.
        cache, later = (FallbackRedisCache(settings.REDIS_URL, {}) for _ in range(2))
        cache.set("count", 5)

        assert later.get("count", "nothing") == 5
        assert later.add("count", 1) is False
        assert later.incr("count") == 6
        assert later.delete("count") is True
        assert cache.get("count", "nothing") == "nothing"


def test_a_count_does_not_outlive_a_clock_that_is_set_back():
    ProcessCache("counts", {}).set("count", 5, 10)
    assert ProcessCache("counts", {}).get("count") == 5

    with an_hour_back():
        assert ProcessCache("counts", {}).add("count", 1, 10)
        assert ProcessCache("counts", {}).get("count") == 1


def test_an_outage_is_still_logged_after_the_clock_is_set_back():
    repeats = RedisOutageFilter()

    def is_logged():
        return repeats.filter(logging.makeLogRecord({"msg": "Redis is %s", "args": ("away",)}))

    assert [is_logged(), is_logged()] == [True, False]
    with an_hour_back():
        assert [is_logged(), is_logged()] == [True, False]
