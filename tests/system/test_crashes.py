from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import httpx

from tests.support.cluster import wait_for
from tests.support.cluster.client import first_choice, start_table
from tests.system.playing import finish, verifies


def play_until_cut_off(player, table_id, sent, acknowledged):
    try:
        while True:
            if (table := player.table(table_id))["prompts"]:
                sent.append((player, action := first_choice(table)))
                assert player.act(table_id, action).status_code == 200
                acknowledged.append((player, action))
    except httpx.TransportError:
        return


def test_after_kill_9_every_acknowledged_move_is_there_once_and_play_goes_on(site):
    players = [replace(player, url=site.url) for player in site.players[:3]]
    table_id = start_table(players, bots=1)
    sent, acknowledged = [], []
    with ThreadPoolExecutor(3) as threads:
        seats = [
            threads.submit(play_until_cut_off, player, table_id, sent, acknowledged)
            for player in players
        ]
        try:
            wait_for(lambda: len(sent) > len(acknowledged) >= 10, "a move to be in flight")
        finally:
            for process in (site.servers[0], *site.workers):
                process.kill()
        for seat in seats:
            seat.result()

    site.start_all()

    for player, action in acknowledged:
        assert set(action["choice"]) <= cards_spent(player, table_id)
    for player, action in sent:
        assert player.act(table_id, action).status_code == 200
    record = finish(players, table_id)
    recorded = Counter(step.get("id") for step in record["steps"])
    assert {recorded[action["id"]] for _player, action in sent} == {1}
    assert verifies(record)


def cards_spent(player, table_id):
    events = player.events(table_id)
    given = {card for event in events if event["type"] == "cards_given" for card in event["cards"]}
    return given | {event["card"] for event in events if event["type"] == "card_played"}
