"""Requests that are too large or too slow, written straight to the server's port."""

import resource
from contextlib import ExitStack

import pytest

from spyhub.serving.http_protocol import MOST_HEADER_BYTES, MOST_PIPELINED, REQUEST_SECONDS
from tests.support.cluster.client import open_table
from tests.system.resource_caps import MEGABYTE, capped, connected, read_to_end
from tests.system.sockets import watching

GET = b"GET /api/v1/me/tables HTTP/1.1\r\nHost: localhost\r\n"
POST = b"POST /api/v1/tables HTTP/1.1\r\nHost: localhost\r\n"
LOGIN = b"POST /accounts/login/ HTTP/1.1\r\nHost: localhost\r\n"
CHUNKED = POST + b"Transfer-Encoding: chunked\r\n\r\n"


@pytest.fixture
def server(embedded):
    return embedded.servers[0]


def statuses(connection):
    return [int(part[:3]) for part in read_to_end(connection).split(b"HTTP/1.1 ")[1:]]


@pytest.mark.parametrize(
    ("start", "filler"),
    [
        pytest.param(GET + b"X-Long: ", b"a", id="one header"),
        pytest.param(GET, b"X-A: b\r\n", id="many headers"),
        pytest.param(b"GET /", b"a", id="an address"),
        pytest.param(CHUNKED + b"1\r\n{\r\n0\r\nX-Long: ", b"a", id="a trailer"),
    ],
)
def test_100_mb_of_headers_get_431(server, start, filler):
    megabyte = filler * (MEGABYTE // len(filler))
    with capped(server, more_megabytes=30, seconds=10), connected(server) as connection:
        connection.sendall(start)
        for _ in range(100):
            connection.sendall(megabyte)

        assert statuses(connection) == [431]


@pytest.mark.parametrize(("over", "status"), [(0, 401), (1, 431)])
def test_headers_of_exactly_64_kib_are_read(server, over, status):
    start = GET + b"Connection: close\r\nX-Long: "
    with connected(server) as connection:
        connection.sendall(start.ljust(MOST_HEADER_BYTES - 4 + over, b"a") + b"\r\n\r\n")

        assert statuses(connection) == [status]


@pytest.mark.parametrize("expect", [b"", b"Expect: 100-continue\r\n"])
@pytest.mark.parametrize("start", [POST, LOGIN, b"GET /static/site/dom.js HTTP/1.1\r\n"])
def test_an_announced_gigabyte_gets_413_at_once(server, start, expect):
    with capped(server, more_megabytes=30, seconds=4), connected(server) as connection:
        connection.sendall(start + expect + b"Content-Length: 1000000000\r\n\r\n")

        assert statuses(connection) == [413]


def test_a_refusal_never_overtakes_the_answer_to_an_earlier_request(server):
    with connected(server) as connection:
        connection.sendall(GET + b"\r\n" + POST + b"Content-Length: 1000000000\r\n\r\n")

        assert statuses(connection) == [401]


def test_a_flood_of_pipelined_requests_is_cut_short(server):
    with capped(server, more_megabytes=30, seconds=10):
        with connected(server) as connection:
            connection.sendall((GET + b"\r\n") * 1000)
            answered = statuses(connection)
        with connected(server) as leaving:
            leaving.sendall((GET + b"\r\n") * 50_000)

    assert set(answered) == {401}
    assert MOST_PIPELINED < len(answered) < 1000


def test_a_thousand_half_sent_requests_time_out_but_a_quiet_socket_does_not(embedded, server):
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 2048), hard))
    halves = [
        (b"", []),
        (b"\r\n", []),
        (b"GE", [408]),
        (GET, [408]),
        (POST + b"Content-Length: 100\r\n\r\n{", [408]),
        (LOGIN + b"Content-Length: 100\r\n\r\na", [408]),
        (CHUNKED + b"1\r\n{\r\n", [408]),
        (POST + b"Expect: 100-continue\r\nContent-Length: 100\r\n\r\n", [100, 408]),
    ] * 125
    ada = embedded.players[0]
    with ExitStack() as stack:
        quiet = stack.enter_context(watching(ada, open_table(ada, 3)))
        stack.enter_context(capped(server, more_megabytes=100, seconds=REQUEST_SECONDS + 15))
        dripping = stack.enter_context(connected(server))
        dripping.sendall(GET + b"\r\n")
        assert dripping.recv(12) == b"HTTP/1.1 401"
        connections = [stack.enter_context(connected(server)) for _ in halves]
        for connection, (half, _answers) in zip(connections, halves, strict=True):
            connection.sendall(half)
        dripping.sendall(GET)
        assert server.health() == 200
        dripping.sendall(b"X-More: a")

        assert list(map(statuses, connections)) == [answers for _half, answers in halves]
        assert statuses(dripping) == [408]
        assert quiet.ask({"type": "ping"}) == {"type": "pong"}
