"""A socket whose path matches no route is refused as the API would refuse it."""

import asyncio
import json

import pytest
from asgiref.testing import ApplicationCommunicator

from games.tables.realtime.routing import socket_router


@pytest.mark.parametrize(
    ("path", "status", "code"),
    [
        ("/ws/tables/abcdefghijkl", 401, "unauthenticated"),
        ("/ws/tables/abcdefghijkl/", 401, "unauthenticated"),
        ("/ws/screens/abcdefghijkl", 403, "bad_origin"),
        ("/ws/tables/abcdefghijkl\n", 404, "not_found"),
        ("/ws/tables/short", 404, "not_found"),
        ("/", 404, "not_found"),
    ],
)
def test_a_refused_handshake_gets_the_apis_status_and_json(path, status, code):
    scope = {"type": "websocket", "path": path, "query_string": b"", "headers": []}

    async def connect():
        socket = ApplicationCommunicator(
            socket_router, scope | {"extensions": {"websocket.http.response": {}}}
        )
        await socket.send_input({"type": "websocket.connect"})
        start, body = await socket.receive_output(30), await socket.receive_output(30)
        await socket.send_input({"type": "websocket.disconnect", "code": 1000})
        await socket.wait(30)
        return start["status"], json.loads(body["body"])["code"]

    assert asyncio.run(connect()) == (status, code)
