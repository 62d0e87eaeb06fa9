"""Sockets that send more than the server can handle, while others play."""

import json
import time
import zlib
from contextlib import ExitStack, contextmanager, suppress

import pytest
from websockets.client import ClientProtocol
from websockets.extensions.permessage_deflate import ClientPerMessageDeflateFactory
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from spyhub.serving.websocket_protocol import MOST_FRAGMENTS
from tests.support.cluster.client import socket_url, start_table
from tests.system.resource_caps import MEGABYTE, capped, connected, read_to_end
from tests.system.sockets import all_watching, move_and_tell_all, watching

PING = b'{"type": "ping"}'


def written(opcode, data, fin=True):
    return Frame(opcode, data, fin).serialize(mask=True)


def compressed(data):
    """A text frame that can be sent any number of times."""
    packer = zlib.compressobj(wbits=-12)
    packed = (packer.compress(data) + packer.flush(zlib.Z_FULL_FLUSH))[:-4]
    frame = written(Opcode.TEXT, packed)
    return bytes([frame[0] | 0x40]) + frame[1:]


@contextmanager
def raw_socket(site, table_id):
    """A connection past its handshake, and the protocol that can read its frames."""
    player = site.players[3]
    address = parse_uri(socket_url(player.url, table_id))
    client = ClientProtocol(address, extensions=[ClientPerMessageDeflateFactory()])
    request = client.connect()
    request.headers.update(player.headers)
    client.send_request(request)
    with connected(site.servers[0]) as connection:
        connection.sendall(b"".join(client.data_to_send()))
        while len(client.events) < 2:
            client.receive_data(connection.recv(MEGABYTE))
        assert client.events_received()[0].status_code == 101
        yield connection, client


@pytest.fixture
def table_id(embedded):
    return start_table(embedded.players[:3])


@pytest.fixture
def play(embedded, table_id):
    """Makes a few moves, and fails if any is held up."""

    def play():
        for _ in range(3):
            began = time.monotonic()
            move_and_tell_all(sockets)
            assert time.monotonic() - began < 3

    with all_watching(embedded.players[:3], table_id) as sockets:
        yield play


def test_frames_that_inflate_to_a_megabyte_close_their_sockets(embedded, table_id, play):
    flood = compressed(PING.ljust(1_000_000)) * 250
    with capped(embedded.servers[0], more_megabytes=80, seconds=10), ExitStack() as stack:
        flooding = [stack.enter_context(raw_socket(embedded, table_id)) for _ in range(10)]
        for connection, _client in flooding:
            connection.sendall(flood)
        play()

        for connection, client in flooding:
            client.receive_data(read_to_end(connection))
            assert client.close_rcvd.code == 1009


@pytest.mark.parametrize(
    "frame",
    [
        pytest.param(compressed(PING.ljust(60_000)), id="within the limit"),
        pytest.param(written(Opcode.TEXT, b""), id="empty"),
        pytest.param(written(Opcode.TEXT, PING.ljust(1_000_000)), id="uncompressed"),
        pytest.param(written(Opcode.PING, b"a" * 125), id="pings"),
        pytest.param(written(Opcode.PONG, b""), id="pongs"),
    ],
)
def test_a_flood_from_clients_that_never_read_holds_nobody_up(embedded, table_id, play, frame):
    flood = frame * (20 * MEGABYTE // len(frame))
    with capped(embedded.servers[0], more_megabytes=80, seconds=15), ExitStack() as stack:
        for _ in range(5):
            connection, _client = stack.enter_context(raw_socket(embedded, table_id))
            connection.settimeout(0.1)
            with suppress(TimeoutError):
                connection.sendall(flood)
        play()


def test_a_message_of_endless_fragments_closes_its_socket(embedded, table_id):
    with raw_socket(embedded, table_id) as (connection, client):
        connection.sendall(written(Opcode.TEXT, b"{", fin=False))
        connection.sendall(written(Opcode.CONT, b"", fin=False) * MOST_FRAGMENTS * 10)
        client.receive_data(read_to_end(connection))

    assert client.close_rcvd.code == 1009


def test_a_few_large_or_fragmented_frames_leave_a_compressed_socket_open(embedded, table_id):
    with watching(embedded.players[0], table_id) as socket:
        for _ in range(3):
            assert socket.ask(json.dumps("x" * (MEGABYTE - 2)))["status"] == 413
        socket.connection.send(iter(PING.decode()))

        assert socket.reply() == {"type": "pong"}
        assert [each.name for each in socket.connection.protocol.extensions] == [
            "permessage-deflate"
        ]


def test_small_frames_past_the_allowance_are_all_answered(embedded, table_id):
    with watching(embedded.players[0], table_id) as socket:
        for _ in range(4):
            assert socket.ask(json.dumps("x" * 1_040_000))["status"] == 413
        for _ in range(500):
            socket.send({"type": "ping"})

        assert [socket.reply() for _ in range(500)] == [{"type": "pong"}] * 500
