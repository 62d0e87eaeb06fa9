"""Four-seat tables played over sockets, one move at a time each."""

import asyncio
import json
import time
from collections.abc import Sequence
from dataclasses import dataclass, field

from websockets.asyncio.client import ClientConnection, connect

from benchmarks.harness.client import Json, Player, first_choice, socket_url, start_table
from benchmarks.harness.waiting import PATIENCE_SECONDS


@dataclass
class Tally:
    # For each move, the seconds from sending it until the last seat had its frame.
    latencies: list[float] = field(default_factory=list)
    bytes_received: int = 0


async def open_socket(
    player: Player, table_id: str, tally: Tally, *, compression: bool
) -> tuple[ClientConnection, Json]:
    class Counting(ClientConnection):
        def data_received(self, data: bytes) -> None:
            tally.bytes_received += len(data)
            super().data_received(data)

    socket = await connect(
        socket_url(player.url, table_id),
        additional_headers=player.headers,
        compression="deflate" if compression else None,
        create_connection=Counting,
        open_timeout=PATIENCE_SECONDS,
        ping_interval=None,
        proxy=None,
    )
    return socket, (await _read(socket))["table"]


async def _read(socket: ClientConnection) -> Json:
    frame: Json = json.loads(await socket.recv())
    if frame["type"] == "error":
        raise RuntimeError(f"A move was refused: {frame}")
    return frame


class BusyTable:
    """Plays whole games, and opens another table whenever one ends."""

    def __init__(self, players: Sequence[Player], tally: Tally, *, compression: bool) -> None:
        self._players = players
        self._tally = tally
        self._compression = compression
        self._sockets: list[ClientConnection] = []
        self._shown: list[Json] = []

    async def open(self) -> None:
        await self.close()
        # Timed, so that every move pays for setting a timer, as in a live game.
        clock = {"pass": 900, "play": 900}
        table_id = await asyncio.to_thread(start_table, self._players, options={}, clock=clock)
        for player in self._players:
            socket, shown = await open_socket(
                player, table_id, self._tally, compression=self._compression
            )
            self._sockets.append(socket)
            self._shown.append(shown)

    async def close(self) -> None:
        await asyncio.gather(*(socket.close() for socket in self._sockets))
        self._sockets, self._shown = [], []

    async def play(self, first_at: float, interval: float, until: float) -> None:
        due = first_at
        while max(due, time.perf_counter()) < until:
            await asyncio.sleep(due - time.perf_counter())
            async with asyncio.timeout(PATIENCE_SECONDS):
                await self._move()
            if self._shown[0]["status"] == "finished":
                await self.open()
            due += interval

    async def _move(self) -> None:
        seat = next(seat for seat, shown in enumerate(self._shown) if shown["prompts"])
        sent_at = time.perf_counter()
        action = {"type": "action", **first_choice(self._shown[seat])}
        await self._sockets[seat].send(json.dumps(action))
        for number, socket in enumerate(self._sockets):
            cursor = self._shown[number]["cursor"]
            # Every move is public, so it raises every cursor. Acks are passed over.
            while self._shown[number]["cursor"] == cursor:
                self._shown[number] = (await _read(socket)).get("table", self._shown[number])
        self._tally.latencies.append(time.perf_counter() - sent_at)
