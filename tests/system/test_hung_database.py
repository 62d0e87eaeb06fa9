"""PostgreSQL stops answering, and closes nothing."""

import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import psutil
import psycopg

from tests.support.cluster import wait_for
from tests.support.cluster.client import browser, first_choice, start_table
from tests.system.playing import deadline_of, seats_in, sleep_past
from tests.system.sockets import all_watching, move_and_tell_all, refusal_status, watching


def timed(call):
    began = time.monotonic()
    return call(), time.monotonic() - began


def lobby(url):
    with browser(url) as http:
        return http.get("/")


def test_a_hang_is_answered_with_503_and_costs_no_move_and_no_time(cluster):
    ada, *_ = players = [replace(player, url=cluster.url) for player in cluster.players[:3]]
    table_id, (server, spare) = start_table(players), cluster.servers
    with all_watching(players, table_id) as sockets, ThreadPoolExecutor(64) as threads:
        action = first_choice(sockets[0].table)
        hurried = ada.table(start_table(players, clock={"pass": 5}))
        calls = [
            server.health,
            lambda: sockets[0].ask({"type": "action", **action})["status"],
            lambda: refusal_status(ada.url, table_id, ada.headers),
            *[lambda: ada.act(table_id, action).status_code] * 20,
            *[lambda: ada.request("GET", "/me/tables").status_code] * 10,
            *[lambda: lobby(ada.url).status_code] * 30,
        ]
        with cluster.postgres.frozen():
            statuses, seconds = zip(*threads.map(timed, calls), strict=True)
            assert set(statuses) == {503}
            assert max(seconds) < 10
            assert psutil.Process(server.pid).memory_info().rss < 500_000_000
            assert "cannot reach its database" in lobby(ada.url).text
            assert [spare.stop(), cluster.workers[1].stop()] == [0, 0]
            sleep_past(deadline_of(hurried), 0.5)

        wait_for(server.is_ready, "the health check to pass")
        after = ada.table(hurried["id"])
        assert after["prompts"] == hurried["prompts"]
        assert deadline_of(after) > deadline_of(hurried)
        assert ada.act(table_id, action).status_code == 200
        assert sockets[0].ask({"type": "action", **action})["type"] == "ack"
        assert seats_in(ada.events(table_id), "passed") == [0]
        for socket, player in zip(sockets, players, strict=True):
            socket.catch_up_with(player.table(table_id))
        for _ in range(4):
            move_and_tell_all(sockets)
    wait_for(lambda: seats_in(ada.events(hurried["id"]), "timed_out"), "the worker to go on")


def test_a_statement_that_is_merely_slow_is_no_hang(cluster, tmp_path):
    """The move's sender is answered in time, and a backup waits for as long as it takes."""
    ada, *_ = players = cluster.players[:3]
    table_id, logged = start_table(players), cluster.log_text().count("is not answering")
    with (
        watching(ada, table_id) as socket,
        ThreadPoolExecutor() as threads,
        psycopg.connect(cluster.postgres.url) as database,
    ):
        database.execute("SELECT 1 FROM tables_table WHERE id = %s FOR UPDATE", [table_id])
        database.execute("LOCK TABLE tables_mark")
        backup = threads.submit(cluster.command, "backup", tmp_path / "site.backup")
        action = {"type": "action", **first_choice(socket.table)}

        reply, seconds = timed(lambda: socket.ask(action))

        assert (reply["status"], cluster.servers[0].health()) == (503, 200)
        assert seconds < 10
        database.rollback()
        assert socket.ask(action)["type"] == "ack"
        assert backup.result().returncode == 0
    assert seats_in(ada.events(table_id), "passed") == [0]
    assert cluster.log_text().count("is not answering") == logged
