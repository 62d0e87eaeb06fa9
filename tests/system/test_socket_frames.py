"""What a socket does with the frames that it receives."""

import json

import pytest

from tests.support.cluster.client import first_choice, start_table
from tests.system.playing import seats_in
from tests.system.sockets import watching

ACTION = {"type": "action", "id": "a", "prompt": "p1", "choice": []}

BAD_FRAMES = {
    "empty": ("", 400),
    "not JSON": ("{", 400),
    "binary": (b'{"type": "ping"}', 400),
    "deep": ("[" * 30_000 + "]" * 30_000, 400),
    "a lone surrogate": ('{"type": "action", "id": "\\ud800"}', 400),
    "NaN": ('{"type": "action", "id": NaN}', 400),
    "oversized": (json.dumps({"type": "ping", "pad": "x" * 200_000}), 413),
    "not an object": ("[1]", 422),
    "an unknown type": ({"type": "cheat"}, 422),
    "a missing field": ({"type": "action", "id": "a"}, 422),
    "a wrong type": (ACTION | {"choice": "red-1"}, 422),
    "a NUL": (ACTION | {"id": "a\0"}, 422),
    "a long id": (ACTION | {"id": "a" * 65}, 422),
    "a huge number": (ACTION | {"id": 10**100}, 422),
}


@pytest.fixture
def socket(embedded):
    players = embedded.players[:3]
    with watching(players[0], start_table(players), 0) as socket:
        yield socket


@pytest.mark.parametrize(("frame", "status"), BAD_FRAMES.values(), ids=BAD_FRAMES)
def test_a_bad_frame_gets_one_error_and_the_socket_stays_open(socket, frame, status):
    error = socket.ask(frame)

    assert (error["type"], error["status"]) == ("error", status)
    assert error.keys() >= {"id", "code", "detail"}
    assert socket.ask({"type": "ping"}) == {"type": "pong"}
    assert len(socket.of_type("table")) == 1


def test_actions_sent_without_waiting_are_each_answered_once_and_in_order(socket):
    legal = {"type": "action", **first_choice(socket.table), "id": "legal"}
    illegal = legal | {"id": "illegal", "choice": ["red-99", "red-98", "red-97"]}
    for frame in (illegal, legal, legal, legal | {"id": "stale"}, {"type": "ping"}):
        socket.send(frame)
    replies = [socket.reply() for _ in range(5)]

    assert [(reply["type"], reply.get("id"), reply.get("status")) for reply in replies] == [
        ("error", "illegal", 422),
        ("ack", "legal", None),
        ("ack", "legal", None),
        ("error", "stale", 409),
        ("pong", None, None),
    ]
    assert seats_in(socket.events, "passed") == [0]


def test_a_spectator_cannot_move(embedded, socket):
    with watching(embedded.players[3], socket.table["id"]) as spectator:
        error = spectator.ask({"type": "action", **first_choice(socket.table)})

    assert (error["type"], error["status"]) == ("error", 403)
