"""A socket client that does next to nothing while the clock runs.

It notes when bytes arrive and keeps them. They are inflated and parsed afterwards, and each frame
is given the time at which its last byte came.
"""

import asyncio
import json
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import cast

from websockets.client import ClientProtocol
from websockets.extensions.permessage_deflate import ClientPerMessageDeflateFactory
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from tests.support.cluster.client import Json, Player, socket_url
from tests.support.cluster.waiting import PATIENCE_SECONDS


@dataclass
class Arrival:
    at: float
    data: bytes

    @cached_property
    def table(self) -> Json:
        return dict(json.loads(self.data)["table"])


class LazySocket(asyncio.Protocol):
    latest: Arrival

    def __init__(self, address: str, headers: dict[str, str]) -> None:
        # What a browser offers.
        offer = ClientPerMessageDeflateFactory(client_max_window_bits=True)
        self._wire = ClientProtocol(parse_uri(address), extensions=[offer])
        self._headers = headers
        self._unread: list[tuple[float, bytes]] = []
        self._stirred = asyncio.Event()
        self._opened = False
        self._unanswered = 0

    @classmethod
    async def open(cls, player: Player, table_id: str) -> "LazySocket":
        socket = cls(socket_url(player.url, table_id), player.headers)
        uri = socket._wire.uri
        await asyncio.get_running_loop().create_connection(lambda: socket, uri.host, uri.port)
        await socket.read_until(lambda _table: True)
        return socket

    @property
    def table(self) -> Json:
        return self.latest.table

    def act(self, action: Json) -> None:
        self._unanswered += 1
        self._wire.send_text(json.dumps({"type": "action", **action}).encode())
        self._flush()

    async def hear_something(self) -> None:
        await self._stirred.wait()

    async def read_until(self, wanted: Callable[[Json], bool]) -> Arrival:
        """Returns once every move is answered, and the latest table is as wanted."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                self._parse()
                if self._opened and not self._unanswered and wanted(self.table):
                    return self.latest
                await self.hear_something()

    def close(self) -> None:
        self._transport.close()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        request = self._wire.connect()
        request.headers.update(self._headers)
        self._wire.send_request(request)
        self._flush()

    def data_received(self, data: bytes) -> None:
        self._unread.append((time.perf_counter(), data))
        self._stirred.set()

    def _parse(self) -> None:
        for at, data in self._unread:
            self._wire.receive_data(data)
            if self._wire.handshake_exc:
                raise self._wire.handshake_exc
            for event in self._wire.events_received():
                if isinstance(event, Frame) and event.opcode is Opcode.TEXT:
                    self._take(Arrival(at, bytes(event.data)))
        self._unread.clear()
        self._stirred.clear()
        # Answers the server's pings.
        self._flush()

    def _take(self, arrival: Arrival) -> None:
        if arrival.data.startswith(b'{"type":"table"'):
            self.latest, self._opened = arrival, True
        elif json.loads(arrival.data)["type"] == "ack":
            self._unanswered -= 1
        else:
            raise RuntimeError(f"The server sent {arrival.data!r}")

    def _flush(self) -> None:
        self._transport.writelines(self._wire.data_to_send())
