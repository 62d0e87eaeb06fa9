"""A boardgame.io player: its lobby API, and its own client's messages over Socket.IO."""

import asyncio
import json
from typing import Any

from websockets.asyncio.client import ClientConnection

from benchmarks.load.tables import SEATS, Tally, counting_socket
from tests.support.cluster.client import Json, browser

_GAME = "black-spy"
_PING, _PONG, _JOIN, _EVENT = "2", "3", f"40/{_GAME},", f"42/{_GAME},"
_HAND = 15


class BoardgameIoSeat:
    def __init__(self, socket: ClientConnection, match: str, seat: str, credentials: str) -> None:
        self.socket = socket
        self._match, self._seat, self._credentials = match, seat, credentials
        self._state: Json = {}

    async def sync(self) -> None:
        await self.socket.recv()
        await self.socket.send(_JOIN)
        await self.socket.recv()
        await self.socket.send(_event("sync", self._match, self._seat, self._credentials, SEATS))
        while not self._state:
            await self.read()

    @property
    def version(self) -> int:
        return int(self._state["_stateID"])

    @property
    def awaited(self) -> bool:
        context = self._state["ctx"]
        return self._seat in (context["activePlayers"] or [context["currentPlayer"]])

    @property
    def over(self) -> bool:
        return bool(self._state["ctx"].get("gameover"))

    async def move(self) -> None:
        kind, view = self._state["ctx"]["phase"], self._state["G"]
        choice = view["hand"][:3] if kind == "pass" else _first_legal(view["hand"], view["trick"])
        who = {"playerID": self._seat, "credentials": self._credentials}
        action = {"type": "MAKE_MOVE", "payload": {"type": kind, "args": [choice], **who}}
        await self.socket.send(_event("update", action, self.version, self._match, self._seat))

    async def read(self) -> None:
        text = str(await self.socket.recv())
        if text == _PING:
            await self.socket.send(_PONG)
            return
        match json.loads(text.removeprefix(_EVENT)):
            case ["update", _, state, *_] | ["sync", _, {"state": state}]:
                self._state = state
            case ["patch", _, _, _, operations, *_]:
                for operation in operations:
                    _apply(operation, self._state)


def _event(*parts: object) -> str:
    return _EVENT + json.dumps(parts, separators=(",", ":"))


def _first_legal(hand: list[str], trick: list[Json]) -> str:
    if trick:
        colour, rank = trick[0]["card"].rstrip("abcdef").split("-")
        fitting = (c for c in hand if {colour, rank} & set(c.rstrip("abcdef").split("-")))
    else:
        fitting = (card for card in hand if len(hand) < _HAND or not card.startswith("black"))
    return next(fitting, hand[0])


def _apply(operation: Json, document: Any) -> None:
    """Applies one of the three JSON Patch operations that boardgame.io sends."""
    *path, last = operation["path"].split("/")[1:]
    for key in path:
        document = document[int(key) if isinstance(document, list) else key]
    if isinstance(document, list):
        last = len(document) if last == "-" else int(last)
    if operation["op"] == "remove":
        del document[last]
    elif operation["op"] == "add" and isinstance(document, list):
        document.insert(last, operation["value"])
    else:
        document[last] = operation.get("value")


def _new_match(url: str) -> tuple[str, list[str]]:
    with browser(f"{url}/games/{_GAME}") as http:
        match = http.post("/create", json={"numPlayers": SEATS}).json()["matchID"]
        joined = [
            http.post(f"/{match}/join", json={"playerID": str(seat), "playerName": f"player{seat}"})
            for seat in range(SEATS)
        ]
    return match, [answer.json()["playerCredentials"] for answer in joined]


async def open_boardgame_io_game(url: str, tally: Tally) -> list[BoardgameIoSeat]:
    match, credentials = await asyncio.to_thread(_new_match, url)
    address = f"ws{url.removeprefix('http')}/socket.io/?EIO=4&transport=websocket"
    seats = []
    for number, secret in enumerate(credentials):
        seats.append(
            BoardgameIoSeat(await counting_socket(address, tally), match, str(number), secret)
        )
        await seats[-1].sync()
    return seats
