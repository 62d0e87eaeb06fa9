"""The faults. Each takes the site and the number of the round, and mends what it broke."""

import signal
import time
from collections.abc import Callable

import redis

from tests.support.cluster import Site
from tests.support.cluster.process import Process

_SECONDS_DOWN = 1


def _restart(process: Process, how: signal.Signals | None) -> None:
    if not process.running:
        raise RuntimeError(f"A process has stopped by itself:\n{process.log_text()[-4000:]}")
    process.stop(how)
    time.sleep(_SECONDS_DOWN)
    process.start()


def _kill_server(site: Site, turn: int) -> None:
    _restart(site.servers[turn % len(site.servers)], signal.SIGKILL)


def _kill_worker(site: Site, turn: int) -> None:
    _restart(site.workers[turn % len(site.workers)], signal.SIGKILL)


def _restart_redis(site: Site, turn: int) -> None:
    _restart(site.redis, signal.SIGKILL)


def _empty_redis(site: Site, turn: int) -> None:
    with redis.Redis.from_url(site.redis.url) as client:
        client.flushall()


def _restart_postgres(site: Site, turn: int) -> None:
    """Restarts PostgreSQL, every other time with no checkpoint, so that it has to recover."""
    _restart(site.postgres, None if turn % 2 else signal.SIGQUIT)


FAULTS: dict[str, Callable[[Site, int], None]] = {
    "server killed": _kill_server,
    "worker killed": _kill_worker,
    "Redis restarted": _restart_redis,
    "Redis emptied": _empty_redis,
    "PostgreSQL restarted": _restart_postgres,
}
