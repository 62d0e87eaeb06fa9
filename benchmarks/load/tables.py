"""Four-seat tables played over sockets, one move at a time each."""

import asyncio
import json
import math
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol

import httpx
from websockets.asyncio.client import ClientConnection, connect

from tests.support.cluster import Site
from tests.support.cluster.client import Json, Player, first_choice, socket_url, start_table
from tests.support.cluster.waiting import PATIENCE_SECONDS

SEATS = 4
BROWSERS_OFFER = "permessage-deflate; client_max_window_bits"


@dataclass
class Tally:
    # For each move, the seconds from sending it until the last seat had its frame.
    latencies: list[float] = field(default_factory=list)
    bytes_received: int = 0


class Seat(Protocol):
    """One player's socket, on whichever server."""

    socket: ClientConnection

    @property
    def version(self) -> int:
        """A number that rises with every move, since in Black Spy all seats see who has moved."""

    @property
    def awaited(self) -> bool: ...

    @property
    def over(self) -> bool: ...

    async def move(self) -> None:
        """Sends the first legal choice."""

    async def read(self) -> None: ...


# Starts a new game, and connects its seats.
Opener = Callable[[Tally], Awaitable[Sequence[Seat]]]


async def counting_socket(
    url: str, tally: Tally, headers: Mapping[str, str] | None = None, *, compression: bool = True
) -> ClientConnection:
    class Counting(ClientConnection):
        def data_received(self, data: bytes) -> None:
            tally.bytes_received += len(data)
            super().data_received(data)

    socket = await connect(
        url,
        additional_headers=headers,
        compression="deflate" if compression else None,
        create_connection=Counting,
        open_timeout=PATIENCE_SECONDS,
        ping_interval=None,
        proxy=None,
    )
    offer = socket.request and socket.request.headers.get("Sec-WebSocket-Extensions")
    if compression and offer != BROWSERS_OFFER:
        raise RuntimeError(f"The client offered {offer}, which is not what browsers offer.")
    return socket


class SpyHubSeat:
    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.shown: Json = {}

    @property
    def version(self) -> int:
        return int(self.shown["cursor"])

    @property
    def awaited(self) -> bool:
        return bool(self.shown["prompts"])

    @property
    def over(self) -> bool:
        return bool(self.shown["status"] == "finished")

    async def move(self) -> None:
        await self.socket.send(json.dumps({"type": "action", **first_choice(self.shown)}))

    async def read(self) -> None:
        frame = json.loads(await self.socket.recv())
        if frame["type"] == "error":
            raise RuntimeError(f"A move was refused: {frame}")
        self.shown = frame.get("table", self.shown)


class ApiSeat(SpyHubSeat):
    """A seat that watches over its socket, but posts its moves to the API."""

    def __init__(self, seat: SpyHubSeat, player: Player, http: httpx.AsyncClient) -> None:
        super().__init__(seat.socket)
        self.shown, self._player, self._http = seat.shown, player, http

    async def move(self) -> None:
        url = f"{self._player.url}/api/v1/tables/{self.shown['id']}/actions"
        body = first_choice(self.shown)
        (await self._http.post(url, json=body, headers=self._player.headers)).raise_for_status()


async def open_seat(
    player: Player, table_id: str, tally: Tally, *, compression: bool = True
) -> SpyHubSeat:
    url = socket_url(player.url, table_id)
    seat = SpyHubSeat(await counting_socket(url, tally, player.headers, compression=compression))
    await seat.read()
    return seat


async def open_game(
    players: Sequence[Player], tally: Tally, *, compression: bool = True
) -> list[SpyHubSeat]:
    """Starts a game and opens a socket for each player. One who is listed twice gets two."""
    # Timed, so that every move pays for setting a timer, as in a live game.
    clock = {"pass": 900, "play": 900}
    table_id = await asyncio.to_thread(start_table, players[:SEATS], options={}, clock=clock)
    return [await open_seat(each, table_id, tally, compression=compression) for each in players]


async def open_api_game(
    players: Sequence[Player], http: httpx.AsyncClient, tally: Tally
) -> list[ApiSeat]:
    """Starts a game whose moves will go through the API."""
    seats = await open_game(players, tally)
    return [ApiSeat(seat, player, http) for seat, player in zip(seats, players, strict=True)]


def foursomes(site: Site, tables: int, prefix: str = "player") -> list[list[Player]]:
    players = site.new_players(*(f"{prefix}{number}" for number in range(tables * SEATS)))
    return [players[first : first + SEATS] for first in range(0, len(players), SEATS)]


def spyhub_openers(site: Site, tables: int, *, compression: bool = True) -> list[Opener]:
    return [partial(open_game, four, compression=compression) for four in foursomes(site, tables)]


class BusyTable:
    """Plays whole games, and opens another table whenever one ends."""

    def __init__(self, opener: Opener, tally: Tally) -> None:
        self._opener = opener
        self.tally = tally
        self.seats: Sequence[Seat] = []
        self.moves_this_game = 0

    async def open(self) -> None:
        await self.close()
        self.seats, self.moves_this_game = await self._opener(self.tally), 0

    async def close(self) -> None:
        await asyncio.gather(*(seat.socket.close() for seat in self.seats))
        self.seats = []

    async def play(
        self,
        first_at: float = 0,
        interval: float = 0,
        until: float = math.inf,
        moves: float = math.inf,
    ) -> None:
        due = first_at
        while moves > 0 and max(due, time.perf_counter()) < until:
            if (early := due - time.perf_counter()) > 0:
                await asyncio.sleep(early)
            async with asyncio.timeout(PATIENCE_SECONDS):
                await self._move()
            if self.seats[0].over:
                await self.open()
            due, moves = due + interval, moves - 1

    async def _move(self) -> None:
        mover = next(seat for seat in self.seats if seat.awaited)
        sent_at = time.perf_counter()
        await mover.move()
        for seat in self.seats:
            before = seat.version
            while seat.version == before:
                await seat.read()
        self.tally.latencies.append(time.perf_counter() - sent_at)
        self.moves_this_game += 1
