"""A player on a socket, who reconnects and sends unanswered moves again under their ids."""

import asyncio
import json
import random
import secrets
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from websockets import WebSocketException
from websockets.asyncio.client import ClientConnection, connect

from tests.support.cluster.client import Json, Player, socket_url

RETRY_SECONDS = 0.25

# When something began and ended, by the monotonic clock.
Span = tuple[float, float]


@dataclass
class ClientLog:
    """What one seat's client saw."""

    seat: int
    # Moves by id.
    acknowledged: dict[str, Json] = field(default_factory=dict)
    refused: dict[str, Json] = field(default_factory=dict)
    unanswered: dict[str, Json] = field(default_factory=dict)
    events: list[Json] = field(default_factory=list)
    status: str = "unseen"
    # From a move's first sending to its answer, and from losing a socket to having another.
    waits: list[Span] = field(default_factory=list)
    outages: list[Span] = field(default_factory=list)
    # When play was seen to go on: a new event, or an ack, since a secret move may have no event.
    heard_at: list[float] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)


@dataclass
class Pace:
    """How long clients think. They share it, so that all can hurry once the faults are over."""

    thinking_seconds: float


class Client:
    def __init__(
        self, player: Player, seat: int, table_id: str, urls: Sequence[str], pace: Pace
    ) -> None:
        self.player, self.log = player, ClientLog(seat)
        self._table_id, self._urls, self._pace = table_id, urls, pace
        self._random = random.Random(f"{table_id}/{seat}")
        self._prompts: list[Json] = []
        self._cursor = 0
        self._sent_at = 0.0
        self._lost_at: float | None = None
        # When to send next: a new move, or the unanswered one again. None while waiting.
        self._due: float | None = None
        # The prompt that was last answered, and the cursor at that time.
        self._answered: tuple[str, int] | None = None

    async def play(self) -> None:
        url = self.player.url
        while not self._done:
            with suppress(OSError, EOFError, WebSocketException):
                address = socket_url(url, self._table_id, self._last_event)
                headers = self.player.headers
                async with connect(address, additional_headers=headers, proxy=None) as socket:
                    self.log.counts["sockets opened"] += 1
                    await self._play_on(socket)
                    return
            self._lost_at = self._lost_at or time.monotonic()
            # As behind a load balancer.
            url = self._random.choice(self._urls)
            await asyncio.sleep(RETRY_SECONDS * self._random.uniform(0.5, 1.5))

    @property
    def _last_event(self) -> int:
        return int(self.log.events[-1]["n"]) if self.log.events else 0

    @property
    def _done(self) -> bool:
        return self.log.status in ("finished", "abandoned") and not self.log.unanswered

    async def _play_on(self, socket: ClientConnection) -> None:
        self._handle_frame(json.loads(await socket.recv()))
        if self._lost_at:
            self.log.outages.append((self._lost_at, time.monotonic()))
            self._lost_at = None
        if self.log.unanswered:
            self._due = time.monotonic()
        while not self._done:
            try:
                async with asyncio.timeout(self._due and max(0, self._due - time.monotonic())):
                    text = await socket.recv()
            except TimeoutError:
                self._due = None
                if move := self._next_move():
                    await socket.send(json.dumps({"type": "action", **move}))
            else:
                self._handle_frame(json.loads(text))

    def _open_prompts(self) -> list[Json]:
        return [each for each in self._prompts if (each["key"], self._cursor) != self._answered]

    def _next_move(self) -> Json | None:
        for move in self.log.unanswered.values():
            self.log.counts["moves sent again"] += 1
            return move
        for prompt in self._open_prompts():
            choice = self._random.sample(prompt["from"], prompt["choose"])
            move = {"id": secrets.token_hex(8), "prompt": prompt["key"], "choice": choice}
            self.log.unanswered[move["id"]] = move
            self._answered, self._sent_at = (prompt["key"], self._cursor), time.monotonic()
            return move
        return None

    def _handle_frame(self, frame: Json) -> None:
        log, now = self.log, time.monotonic()
        if frame["type"] == "table":
            table = frame["table"]
            log.events += frame["events"]
            log.status, self._prompts = table["status"], table["prompts"]
            if table["cursor"] != self._cursor:
                log.heard_at.append(now)
                self._cursor = table["cursor"]
        elif frame["type"] == "error" and (frame["status"] >= 500 or frame["status"] == 429):
            log.counts[f"answers of {frame['status']} {frame['code']}"] += 1
            self._due = now + RETRY_SECONDS
        elif frame["type"] in ("ack", "error"):
            log.waits.append((self._sent_at, now))
            move = log.unanswered.pop(frame["id"])
            if frame["type"] == "ack":
                log.acknowledged[move["id"]] = move
                log.heard_at.append(now)
            else:
                log.refused[move["id"]] = move | {"status": frame["status"]}
                self._answered = None
        if self._due is None and not log.unanswered and self._open_prompts():
            self._due = now + self._pace.thinking_seconds * self._random.uniform(0.5, 1.5)
