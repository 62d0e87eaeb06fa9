"""In classic Infiltration, where the enemy's traps lie changes no byte that a seat is sent."""

import json

import pytest

from tests.support.cluster.client import start_table
from tests.system.sockets import all_watching

SPIES = (["a2", "b2", "c2", "d2", "e2"], ["a7", "b7", "c7", "d7", "e7"])
SAFE_MOVES = ("d2-d3", "e7-d6", "d3-d4", "d6-e5", "c2-d3", "c7-c8")
# By the seat whose traps are moved: the enemy's step that finds them in one game alone.
FATAL = {1: ["d4-c5"], 0: ["a2-a1", "d7-c6"]}


def play(site, trap_files, moves):
    """The bytes sent to each seat and to a spectator, and the last result."""
    players = site.players[:3]
    settings = {"game": "infiltration", "options": {"black": 0}}
    table_id = start_table(players[:2], **settings)
    with all_watching(players, table_id) as sockets:

        def answer(seat, key, choice):
            action = {"type": "action", "id": key, "prompt": key, "choice": choice}
            assert sockets[seat].ask(action)["type"] == "ack"
            for player, socket in zip(players, sockets, strict=True):
                socket.catch_up_with(player.table(table_id))

        for seat, file in enumerate(trap_files):
            answer(seat, "spies", SPIES[seat])
            for row in "3456":
                answer(seat, f"trap-{row}", [file + row])
        for number, move in enumerate(moves):
            answer(number % 2, f"move-{number}", [move])

    table = sockets[0].table
    sent = []
    for player, socket in zip(players, sockets, strict=True):
        routes = ("", "/events", "/scorepad")
        fetched = [player.request("GET", f"/tables/{table_id}{route}").text for route in routes]
        # An acknowledgement may overtake its table frame.
        frames = sorted(socket.raw, key=lambda raw: json.loads(raw)["type"])
        text = "\n".join([*frames, *fetched])
        sent.append(text.replace(table_id, "ID").replace(table["commitment"], "SEED"))
    return sent, table["result"]


@pytest.mark.parametrize("enemy", [0, 1])
def test_moving_the_enemys_traps_changes_no_byte_until_one_is_stepped_on(embedded, enemy):
    layouts = [["h", "h"], ["h", "h"]]
    layouts[1][enemy] = "c"
    *safe, fatal = [*SAFE_MOVES, *FATAL[enemy]]
    (one, _), (other, _) = (play(embedded, files, safe) for files in layouts)
    assert [one[viewer] == other[viewer] for viewer in (enemy, 1 - enemy, 2)] == [False, True, True]
    assert play(embedded, layouts[1], [*safe, fatal])[1]["reason"] == "captured"
