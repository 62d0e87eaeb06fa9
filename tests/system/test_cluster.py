"""Two servers and two workers, on PostgreSQL and Redis."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import psycopg
import pytest
import redis

from tests.support.cluster import wait_for
from tests.support.cluster.client import first_choice, start_table
from tests.system.playing import move, play_all_out, seats_in, tasks_taken
from tests.system.sockets import all_watching, move_and_tell_all, refusal_status, watching


@pytest.fixture
def broker(cluster):
    with redis.Redis.from_url(cluster.redis.url) as client:
        yield client


def listeners(broker, table_id):
    """How many servers listen to this table, for each site that has it."""
    channels = broker.pubsub_channels(f"*.table.{table_id}")
    return [count for _name, count in broker.pubsub_numsub(*channels)]


def assert_redis_alone_carries_moves(cluster, sockets):
    with psycopg.connect(cluster.postgres.url) as database:
        # The periodic check, which would hide a loss, reads the tokens first. Moves do not.
        database.execute("LOCK TABLE accounts_token")
        for _ in range(3):
            move_and_tell_all(sockets)


def test_a_game_is_played_across_two_servers_with_a_bot_and_a_timeout(cluster, broker):
    players = cluster.players[:3]
    assert len({player.url for player in players}) == 2
    taken, logged = tasks_taken(broker), [process.log_text() for process in cluster.processes]
    table_id = start_table(players, bots=1, clock={"pass": 1})

    with all_watching(players, table_id) as sockets:
        for socket in sockets:
            socket.reach("play")
        play_all_out(sockets)

    assert seats_in(sockets[0].events, "timed_out")[:3] == [0, 1, 2]
    assert seats_in(sockets[0].events, "card_played").count(3) == 15
    assert [socket.events for socket in sockets] == [p.events(table_id) for p in players]
    assert tasks_taken(broker) >= taken + 15
    assert [process.log_text() for process in cluster.processes] == logged


def test_redis_carries_moves_between_servers(cluster):
    players = cluster.players[:3]
    with all_watching(players, start_table(players)) as sockets:
        assert_redis_alone_carries_moves(cluster, sockets)


def test_a_socket_catches_up_when_the_last_message_is_lost(cluster, broker):
    ada, ben, _ = players = cluster.players[:3]
    table_id = start_table(players)
    with watching(ben, table_id, 0) as socket:
        broker.execute_command("ACL", "SETUSER", "default", "-publish")
        try:
            ada.post(f"/tables/{table_id}/messages", text="anyone there?")
            move(ada, table_id)
            socket.catch_up_with(ben.table(table_id))
            socket.read_until(lambda: socket.said)
        finally:
            broker.execute_command("ACL", "SETUSER", "default", "+publish")

    assert socket.events == ben.events(table_id)
    assert socket.said == ["anyone there?"]


def test_play_goes_on_while_redis_is_down_and_uses_it_again_when_it_returns(cluster, broker):
    ada, ben, _ = players = cluster.players[:3]
    table_id = start_table(players)
    with all_watching(players, table_id) as sockets:
        cluster.redis.kill()

        move_and_tell_all(sockets)
        assert [server.health() for server in cluster.servers] == [200, 200]
        opened_meanwhile = start_table([ada, ben], bots=1)
        with all_watching([ada, ben], opened_meanwhile) as newcomers:
            newcomers[0].read_until(lambda: newcomers[0].table["view"]["passed"][2])

            cluster.redis.start()
            wait_for(
                lambda: listeners(broker, table_id) == listeners(broker, opened_meanwhile) == [2],
                "both servers to listen again",
            )
        assert_redis_alone_carries_moves(cluster, sockets)

    assert [socket.events for socket in sockets] == [p.events(table_id) for p in players]
    wait_for(lambda: start_table([ada], bots=2) and tasks_taken(broker), "a worker to reconnect")


def test_a_locked_table_with_many_queued_writers_delays_no_other(cluster):
    ada, *_ = players = [replace(player, url=cluster.url) for player in cluster.players[:3]]
    locked, other = start_table(players), start_table(players)
    action = first_choice(ada.table(locked))
    with (
        all_watching([ada] * 30, locked) as queued,
        ThreadPoolExecutor(30) as threads,
        psycopg.connect(cluster.postgres.url) as database,
    ):
        database.execute("SELECT 1 FROM tables_table WHERE id = %s FOR UPDATE", [locked])
        requests = [threads.submit(ada.act, locked, action) for _ in range(30)]
        for socket in queued:
            socket.send({"type": "action", **action})
        waiting = "SELECT 1 FROM pg_locks WHERE NOT granted"
        wait_for(lambda: database.execute(waiting).fetchone(), "a writer to meet the lock")

        move(ada, other)
        with all_watching(players, other) as sockets:
            for _ in range(4):
                move_and_tell_all(sockets)
        assert not any(request.done() for request in requests)

        database.rollback()
        assert {request.result().status_code for request in requests} == {200}
        assert {socket.reply()["type"] for socket in queued} == {"ack"}


def test_the_site_answers_503_while_postgresql_is_down_and_then_recovers(cluster):
    ada, *_ = players = cluster.players[:3]
    table_id = start_table(players)
    with all_watching(players, table_id) as sockets, ThreadPoolExecutor() as threads:
        action = first_choice(sockets[0].table)
        cluster.postgres.stop()

        statuses = [
            threads.submit(cluster.servers[0].health),
            threads.submit(lambda: ada.act(table_id, action).status_code),
            threads.submit(lambda: sockets[0].ask({"type": "action", **action})["status"]),
            threads.submit(refusal_status, ada.url, table_id, ada.headers),
        ]
        assert [status.result() for status in statuses] == [503] * 4

        cluster.start_all()
        assert [server.health() for server in cluster.servers] == [200, 200]
        for _ in range(4):
            move_and_tell_all(sockets)
