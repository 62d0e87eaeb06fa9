"""Rate limits on real servers: in a burst, without Redis, and when the clock is set back."""

import os
import signal
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import pytest
from redis import Redis

from tests.support.cluster import Site, wait_for
from tests.support.cluster.client import browser, open_table, start_table
from tests.support.cluster.stores import private_redis
from tests.system.resource_caps import capped, connected, read_to_end
from tests.system.sockets import all_watching, move_and_tell_all, watching

LIMITED = {"SPYHUB_RATE_LIMITS": "on"}
# `spyhub`, with a clock that goes back an hour at a signal.
WITH_A_CLOCK_TO_SET_BACK = """
import runpy, signal, time, time_machine
signal.signal(signal.SIGUSR1, lambda *_: time_machine.travel(time.time() - 3600).start())
runpy.run_module("spyhub", run_name="__main__")
"""


@pytest.fixture(scope="module")
def limited(tmp_path_factory):
    """One server on SQLite, with a Redis of its own, since these tests stop it."""
    folder = tmp_path_factory.mktemp("limited")
    with private_redis(folder) as redis, limited_site(folder, REDIS_URL=redis.url) as site:
        site.redis = redis
        yield site


@contextmanager
def limited_site(folder, **env):
    with Site(folder, env=LIMITED | env, servers=0) as site:
        site.spyhub = [sys.executable, "-c", WITH_A_CLOCK_TO_SET_BACK]
        site.server = site.add_server().start()
        site.players = site.new_players("ada", "ben", "cleo", "dev", "eve")
        yield site
    assert "Traceback" not in site.log_text(), site.log_text()


@contextmanager
def hung(process):
    os.kill(process.pid, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(process.pid, signal.SIGCONT)


def is_locked_out(site, name):
    """Tries a wrong password."""
    with browser(site.url) as http:
        http.get("/accounts/login/")
        form = {"login": name, "password": "x", "csrfmiddlewaretoken": http.cookies["csrftoken"]}
        page = http.post("/accounts/login/", data=form)
    assert page.status_code == 200
    return "Too many failed login attempts" in page.text


def test_300_requests_at_once_are_all_within_the_limit(limited):
    request = (
        "GET /api/v1/me/tables HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n"
        f"Authorization: Bearer {limited.players[3].token}\r\n\r\n"
    )
    with capped(limited.server, more_megabytes=100, seconds=45), ExitStack() as stack:
        connections = [stack.enter_context(connected(limited.server)) for _ in range(300)]
        for connection in connections:
            connection.sendall(request.encode())

        assert Counter(read_to_end(each).split()[1] for each in connections) == {b"200": 300}


def test_moves_sockets_and_pages_do_not_wait_for_a_redis_that_hangs(limited):
    ada, *_ = players = limited.players[:3]
    table_id = start_table(players)
    path = f"/tables/{table_id}/messages"
    with all_watching(players, table_id) as sockets, ThreadPoolExecutor(6) as threads:
        # Hashing a password takes 100 MB.
        with hung(limited.redis), capped(limited.server, more_megabytes=200, seconds=30):
            lines = [threads.submit(ada.post, path, text="hello?") for _ in range(6)]
            began = time.monotonic()
            for _ in range(3):
                move_and_tell_all(sockets)
            assert all(line.result() for line in lines)
            assert time.monotonic() - began < 3

            with all_watching([ada] * 20, open_table(ada, 3)):
                assert not is_locked_out(limited, "nobody")
            more = [ada.request("POST", path, {"text": "hello?"}).status_code for _ in range(60)]
            assert 429 in more

        # The hang left no lock behind, which would refuse this.
        wait_for(lambda: uses_redis(limited), "the server to use Redis again")
        assert not is_locked_out(limited, "nobody")


def uses_redis(site):
    with Redis.from_url(site.redis.url) as redis:
        for key in redis.keys("*:rate:tables:*"):
            redis.delete(key)
        site.players[1].request("POST", "/tables", {"game": "black_spy", "seats": 3})
        time.sleep(0.2)
        return redis.keys("*:rate:tables:*")


def test_failed_logins_are_still_counted_when_redis_stops(limited):
    assert not any(is_locked_out(limited, "ben") for _ in range(5))
    limited.redis.kill()
    try:
        assert [is_locked_out(limited, "ben") for _ in range(6)] == [False] * 5 + [True]
    finally:
        limited.redis.start()
        wait_for(lambda: uses_redis(limited), "the server to use Redis again")


def test_a_server_and_a_worker_stop_while_redis_hangs(limited):
    worker = limited.add_worker().start()
    ada = limited.players[0]
    with hung(limited.redis), watching(ada, start_table([ada], bots=2)) as socket:
        socket.read_until(lambda: socket.table["view"]["passed"][2])
        with ThreadPoolExecutor() as threads:
            exits = list(threads.map(lambda process: process.stop(), [limited.server, worker]))
    limited.server.start()

    assert exits == [0, 0]


def assert_nobody_is_refused_once_the_clock_is_set_back(site):
    eve = site.players[4]
    assert [is_locked_out(site, "eve") for _ in range(11)][-1]
    with watching(eve, open_table(eve, 3)) as socket:
        for _ in range(2100):
            socket.send({"type": "ping"})
        assert 429 in [socket.reply().get("status") for _ in range(2100)]

        def clock():
            return socket.ask({"type": "ping", "clock": True}).get("now", "later")

        os.kill(site.server.pid, signal.SIGUSR1)
        minute_ago = time.strftime("%Y-%m-%dT%H:%M:%S", time.gmtime(time.time() - 60))
        wait_for(lambda: clock() < minute_ago, "an answer by the new clock")

    assert eve.request("GET", "/me/tables").status_code == 200
    assert not is_locked_out(site, "eve")


def test_setting_the_clock_back_refuses_nobody_with_redis(limited):
    assert_nobody_is_refused_once_the_clock_is_set_back(limited)


def test_setting_the_clock_back_refuses_nobody_without_redis(tmp_path):
    with limited_site(tmp_path) as site:
        assert_nobody_is_refused_once_the_clock_is_set_back(site)


def test_a_burst_of_logins_takes_bounded_memory(embedded):
    with (
        capped(embedded.servers[0], more_megabytes=350, seconds=45),
        ThreadPoolExecutor(12) as threads,
    ):
        assert not any(threads.map(is_locked_out, [embedded] * 12, ["nobody"] * 12))
