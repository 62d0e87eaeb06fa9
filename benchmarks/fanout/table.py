"""One game of Ambassadors, played at random over sockets, a phase at a time."""

import asyncio
import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from random import Random

from benchmarks.fanout.sockets import LazySocket
from tests.support.cluster.client import Json
from tests.support.cluster.waiting import PATIENCE_SECONDS


@dataclass
class Timings:
    """Seconds from sending until the last socket had its frame."""

    phase_changes: list[float] = field(default_factory=list)
    # For all the votes of a phase but the last, sent in the same instant.
    bursts: list[float] = field(default_factory=list)
    moves: int = 0


class WatchedGame:
    def __init__(self, sockets: Sequence[LazySocket], timings: Timings, whim: Random) -> None:
        self._sockets = sockets
        self._timings = timings
        self._whim = whim

    @property
    def over(self) -> bool:
        return bool(self._sockets[0].table["status"] != "playing")

    async def play_phase(self) -> None:
        asked = [socket for socket in self._sockets if socket.table["prompts"]]
        last, *others = self._whim.sample(asked, len(asked))
        kind = last.table["prompts"][0]["type"]
        # One accusation ends the discussion. Every other phase waits for all who are asked.
        if others and kind != "accuse":
            await self._move_together(others, secret=kind == "pick")
        await self._end_phase(last)

    async def _move_together(self, movers: Sequence[LazySocket], *, secret: bool) -> None:
        cursors = [socket.table["cursor"] for socket in self._sockets]
        sent_at = self._send(movers)
        for socket in movers:
            await socket.read_until(lambda table: not table["prompts"])
        if secret:
            await self._hear_the_spies(len([s for s in movers if _is_spy(s.table)]))
            return
        arrivals = [
            await socket.read_until(partial(_has_reached, cursor + len(movers)))
            for socket, cursor in zip(self._sockets, cursors, strict=True)
        ]
        self._timings.bursts.append(max(arrival.at for arrival in arrivals) - sent_at)

    async def _hear_the_spies(self, picks: int) -> None:
        for socket in self._sockets:
            if _is_spy(socket.table):
                await socket.read_until(lambda table: len(table["view"]["picks"]) == picks)

    async def _end_phase(self, mover: LazySocket) -> None:
        before = mover.table["view"]["phase"]
        sent_at = self._send([mover])
        async with asyncio.timeout(PATIENCE_SECONDS):
            for socket in self._sockets:
                await socket.hear_something()
        arrivals = [
            await socket.read_until(lambda table: table["view"]["phase"] != before)
            for socket in self._sockets
        ]
        self._timings.phase_changes.append(max(arrival.at for arrival in arrivals) - sent_at)

    def _send(self, movers: Sequence[LazySocket]) -> float:
        actions = [self._choose(socket.table["prompts"][0]) for socket in movers]
        self._timings.moves += len(movers)
        sent_at = time.perf_counter()
        for socket, action in zip(movers, actions, strict=True):
            socket.act(action)
        return sent_at

    def _choose(self, prompt: Json) -> Json:
        choice = [self._whim.choice(prompt["from"])]
        return {"id": secrets.token_hex(8), "prompt": prompt["key"], "choice": choice}


def _has_reached(cursor: int, table: Json) -> bool:
    return bool(table["cursor"] >= cursor)


def _is_spy(table: Json) -> bool:
    return bool(table["view"]["role"] == "spy" and table["seat"] in table["view"]["alive"])
