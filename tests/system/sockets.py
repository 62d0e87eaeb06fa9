"""A table's socket, which remembers all that it was sent."""

import json
from contextlib import ExitStack, contextmanager

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.support.cluster.client import first_choice, socket_url
from tests.support.cluster.waiting import PATIENCE_SECONDS


class Socket:
    def __init__(self, connection):
        self.connection = connection
        self.raw = []
        self.frames = []
        self.read()

    def of_type(self, kind):
        return [frame for frame in self.frames if frame["type"] == kind]

    @property
    def table(self):
        return next(frame["table"] for frame in reversed(self.frames) if frame["type"] == "table")

    @property
    def phase(self):
        return self.table["view"]["phase"]

    @property
    def events(self):
        return [event for frame in self.of_type("table") for event in frame["events"]]

    @property
    def said(self):
        return [frame["message"]["text"] for frame in self.of_type("message")]

    def read(self):
        self.raw.append(self.connection.recv(PATIENCE_SECONDS))
        self.frames.append(json.loads(self.raw[-1]))
        return self.frames[-1]

    def read_until(self, condition):
        while not condition():
            self.read()

    def catch_up_with(self, table):
        self.read_until(lambda: self.table == table)

    def reach(self, phase):
        self.read_until(lambda: self.phase == phase)

    def send(self, frame):
        self.connection.send(frame if isinstance(frame, str | bytes) else json.dumps(frame))

    def reply(self):
        while (frame := self.read())["type"] not in ("ack", "error", "pong"):
            pass
        return frame

    def ask(self, frame):
        self.send(frame)
        return self.reply()

    def move(self, *choice):
        """Answers the prompt with the first choice that is offered, unless one is given."""
        action = first_choice(self.table) | ({"choice": list(map(str, choice))} if choice else {})
        assert self.ask({"type": "action", **action}) == {"type": "ack", "id": action["id"]}
        return action


@contextmanager
def opened(url, table_id, headers, after=None, kind="tables"):
    address = socket_url(url, table_id, after, kind)
    with connect(
        address,
        additional_headers=headers,
        proxy=None,
        max_queue=None,
        open_timeout=PATIENCE_SECONDS,
    ) as connection:
        yield Socket(connection)


def watching(player, table_id, after=None):
    return opened(player.url, table_id, player.headers, after)


@contextmanager
def all_watching(players, table_id):
    with ExitStack() as stack:
        yield [stack.enter_context(watching(player, table_id, 0)) for player in players]


def refusal_status(url, table_id, headers, after=None, kind="tables"):
    with pytest.raises(InvalidStatus) as refused, opened(url, table_id, headers, after, kind):
        pass
    return refused.value.response.status_code


def closing_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        socket.reply()
    return closed.value.rcvd.code


def move_and_tell_all(sockets):
    """One move by whoever is asked. Every move is public, so every socket gets a frame."""
    cursors = [socket.table["cursor"] for socket in sockets]
    next(socket for socket in sockets if socket.table["prompts"]).move()
    for socket, cursor in zip(sockets, cursors, strict=True):
        while socket.table["cursor"] == cursor:
            socket.read()
