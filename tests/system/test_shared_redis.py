"""A site and a copy of it, with the same tables and secret key, on one Redis server."""

import psycopg
import pytest
import redis

from tests.support.cluster import Site
from tests.support.cluster.client import Player, start_table
from tests.system.playing import move, seats_in
from tests.system.sockets import watching


def channels_of(cluster, table_id):
    with redis.Redis.from_url(cluster.redis.url) as broker:
        return broker.pubsub_channels(f"*{table_id}")


@pytest.mark.parametrize("number", [0, 1])
def test_a_restored_copy_is_never_heard_by_the_live_site(cluster, tmp_path, number):
    ada, ben, _ = players = cluster.players[:3]
    table_id = start_table(players)
    with psycopg.connect(cluster.postgres.url, autocommit=True) as database:
        database.execute(f"CREATE DATABASE copy{number}")
    env = {
        "DATABASE_URL": f"{cluster.postgres.url.rpartition('/')[0]}/copy{number}",
        "REDIS_URL": f"{cluster.redis.url.rpartition('/')[0]}/{number}",
    }
    backup = tmp_path / "backup.zip"
    assert cluster.command("backup", backup).returncode == 0
    with Site(tmp_path / "copy", env=env, servers=0, empty=True) as copy:
        restored = copy.command("restore", backup)
        assert restored.returncode == 0, restored.stderr
        copied_ada = Player(copy.add_server().start().url, ada.token)
        with watching(ben, table_id, 0) as live, watching(copied_ada, table_id):
            assert len(channels_of(cluster, table_id)) == 2
            copied_ada.post(f"/tables/{table_id}/messages", text="in the copy")
            move(copied_ada, table_id)
            ada.post(f"/tables/{table_id}/messages", text="live")
            live.read_until(lambda: live.said)

    assert live.said == ["live"]
    assert seats_in(live.events, "passed") == []


def test_a_server_that_spells_its_urls_differently_is_of_the_same_site(cluster, tmp_path):
    ada, *_ = players = cluster.players[:3]
    table_id = start_table(players)
    env = {
        "DATABASE_URL": cluster.postgres.url.replace("127.0.0.1", "localhost"),
        "REDIS_URL": cluster.redis.url.replace("127.0.0.1", "localhost").removesuffix("/0"),
        "SPYHUB_DATA_DIR": cluster.env["SPYHUB_DATA_DIR"],
    }
    with (
        Site(tmp_path, env=env, empty=True) as other,
        watching(ada, table_id),
        watching(Player(other.url, ada.token), table_id),
        redis.Redis.from_url(cluster.redis.url) as broker,
    ):
        [channel] = channels_of(cluster, table_id)
        assert broker.pubsub_numsub(channel) == [(channel, 2)]
