"""The automatic Moderator, who carries a game on when no player moves."""

import redis

from tests.support.cluster import Site, wait_for
from tests.system.playing import deadline_of, sleep_past, start_ambassadors, tasks_taken
from tests.system.sockets import all_watching


def test_the_moderators_steps_are_celery_tasks_that_wait_for_a_worker(tmp_path):
    with (
        Site(tmp_path, True, {"SPYHUB_BOT_PAUSE": "0.02"}, servers=1, workers=0) as site,
        redis.Redis.from_url(site.redis.url) as broker,
    ):
        players = site.new_players(*(f"player{number}" for number in range(7)))
        table_id = start_ambassadors(players, {"night": 1}, night="called")
        with all_watching(players, table_id) as sockets:
            first = sockets[0]
            # Longer than the periodic checks of a server, none of which may take the step.
            sleep_past(deadline_of(first.table), 2.5)
            assert players[0].table(table_id)["view"]["phase"] == "dusk"
            (queue,) = broker.keys("spyhub-*.moderator")
            (task,) = broker.lrange(queue, 0, -1)
            assert b'"spyhub.moderator"' in task
            assert table_id.encode() in task

            site.add_worker()
            first.reach("day")
            assert tasks_taken(broker) >= len(["dusk", "spies", "investigator", "diplomat", "dawn"])

            first.move(1)
            sockets[1].reach("defence")
            sockets[1].move("done")
            taken = tasks_taken(broker)
            for socket in sockets:
                socket.reach("vote")
                socket.move("yes")
            first.read_until(lambda: first.table["view"]["round"] == 2)
            assert tasks_taken(broker) > taken

    told = [
        event.get("awake", event["type"])
        for event in first.events
        if event["type"] in ("dusk", "night", "dawn", "day", "verdict")
    ]
    assert told[:8] == ["dusk", "spy", "investigator", "diplomat", "dawn", "day", "verdict", "dusk"]
    assert "Traceback" not in site.log_text(), site.log_text()


def test_a_table_whose_players_all_walk_away_ends_by_itself(site):
    ada, *_ = players = site.players[:7]
    table_id = start_ambassadors(players, {"night": 1, "day": 1, "vote": 1})

    # Reading a table expires nothing, so only the timers can bring this about.
    wait_for(lambda: ada.table(table_id)["status"] != "playing", "the table to end")

    table = ada.table(table_id)
    assert (table["status"], table["result"], table["deadline"]) == ("abandoned", None, None)
    assert table["view"]["round"] == 1
    assert ada.events(table_id)[-1]["type"] == "abandoned"
