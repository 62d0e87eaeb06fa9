"""Keeps a number of tables in play while the faults come, and then lets the games end."""

import asyncio
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import cycle, islice

from benchmarks.faults import tables
from benchmarks.faults.checks import TableAudit
from benchmarks.faults.client import Client, Pace
from benchmarks.faults.injection import FAULTS
from tests.support.cluster import Site
from tests.support.cluster.client import Player

NO_FAULT = "no fault"


@dataclass(frozen=True)
class Plan:
    tables: int = 50
    rounds: int = 5
    # After each fault is mended.
    calm_seconds: float = 4
    thinking_seconds: float = 1
    seconds_to_finish: float = 180


@dataclass
class Results:
    audits: list[TableAudit]
    # When each fault began, in order, by the monotonic clock.
    timeline: list[tuple[float, str]]


class Scenario:
    def __init__(self, site: Site, players: Sequence[Player], plan: Plan) -> None:
        self._site, self._plan = site, plan
        self._players = cycle(players)
        self._urls = [server.url for server in site.servers]
        self._pace = Pace(plan.thinking_seconds)
        self._games: dict[str, list[Client]] = {}
        self._timeline: list[tuple[float, str]] = []
        self._ending = False

    async def run(self) -> Results:
        # A thread for each table, so that a fault never waits behind tables that are opening.
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(self._plan.tables + 1))
        setups = list(islice(cycle(tables.SETUPS), self._plan.tables))
        firsts = await asyncio.gather(*map(self._open, setups))
        playing = [
            asyncio.create_task(self._keep_playing(*each))
            for each in zip(setups, firsts, strict=True)
        ]
        try:
            await self._inject_faults()
            self._ending, self._pace.thinking_seconds = True, 0
            ended, _ = await asyncio.wait(playing, timeout=self._plan.seconds_to_finish)
        finally:
            for task in playing:
                task.cancel()
            await asyncio.wait(playing)
        for task in ended:
            task.result()
        audits = [tables.fetch_audit(*game, self._urls) for game in self._games.items()]
        return Results(audits, self._timeline)

    async def _open(self, setup: tables.TableSetup) -> list[Client]:
        players = list(islice(self._players, setup.people))
        table_id = await asyncio.to_thread(tables.start, setup, players, self._urls)
        self._games[table_id] = [
            Client(player, seat, table_id, self._urls, self._pace)
            for seat, player in enumerate(players)
        ]
        return self._games[table_id]

    async def _keep_playing(self, setup: tables.TableSetup, people: Sequence[Client]) -> None:
        while people:
            await asyncio.gather(*(client.play() for client in people))
            people = [] if self._ending else await self._open(setup)

    async def _inject_faults(self) -> None:
        self._timeline.append((time.monotonic(), NO_FAULT))
        await asyncio.sleep(self._plan.calm_seconds)
        for turn in range(self._plan.rounds):
            for name, fault in FAULTS.items():
                self._timeline.append((time.monotonic(), name))
                await asyncio.to_thread(fault, self._site, turn)
                await asyncio.sleep(self._plan.calm_seconds)
        # What follows is played flat out, so its waits say nothing about any fault.
        self._timeline.append((time.monotonic(), "final rush"))
