from itertools import pairwise

import redis

from tests.support.cluster import wait_for
from tests.support.cluster.client import start_table
from tests.system.playing import deadline_of, finish, seats_in, sleep_past


def timeouts(player, table_id):
    return seats_in(player.events(table_id), "timed_out")


def test_with_no_page_open_each_timer_fires_once_and_never_early(site):
    """The cluster has two workers, and both are told of every timer."""
    players = site.players[:3]
    table_id = start_table(players, clock={"pass": 1, "play": 1})

    # Reading a table expires nothing, so only the timers can bring this about.
    wait_for(lambda: len(timeouts(players[0], table_id)) >= 5, "the pass and two plays to run out")

    steps = finish(players, table_id)["steps"]
    expiries = [(before, step) for before, step in pairwise(steps) if step["kind"] == "expiry"]
    assert len({step["timer"] for _before, step in expiries}) == len(expiries) >= 3
    assert all(step["at"] - before["at"] >= 1000 for before, step in expiries)


def test_a_deadline_fires_once_with_two_workers_though_redis_is_emptied_again_and_again(cluster):
    ada, *_ = players = cluster.players[:3]
    table_id = start_table(players, clock={"pass": 2})
    with redis.Redis.from_url(cluster.redis.url) as broker:
        wait_for(lambda: broker.flushall() and timeouts(ada, table_id), "the pass to run out")
    steps = finish(players, table_id)["steps"]
    assert [step["timer"] for step in steps if step["kind"] == "expiry"] == ["pass-1"]


def test_nobody_loses_a_turn_to_servers_that_were_down_at_the_deadline(site):
    """The cluster's workers stay up throughout."""
    ada, *_ = players = site.players[:3]
    table_id = start_table(players, clock={"pass": 4})
    before = ada.table(table_id)
    for server in site.servers:
        server.kill()
    sleep_past(deadline_of(before), 1.5)

    site.servers[0].start()

    after = ada.table(table_id)
    assert after["prompts"] == before["prompts"]
    assert deadline_of(after) > deadline_of(before)
    site.start_all()
    assert wait_for(lambda: timeouts(ada, table_id), "the time given back to run out") == [0, 1, 2]
