"""Lets many tables run out of time in the same second, and times how they are handled.

    python -m benchmarks.deadlines [--on sqlite cluster] [--tables 1000]

Each table gets the clock that makes its pass end at one agreed moment. A socket watches each.
"""

import argparse
import asyncio
import time
from collections.abc import Sequence
from datetime import datetime

import uvloop

from benchmarks.deployments import DEPLOYMENTS, DEPLOYMENTS_HELP, allow_sockets, one_server
from benchmarks.figures import Figures, percentile, show, up_to, verdict
from benchmarks.load.meters import Parts, cpu_of
from benchmarks.load.tables import SpyHubSeat, Tally, open_seat
from tests.support.cluster.client import Player, start_table
from tests.support.cluster.waiting import PATIENCE_SECONDS

SPREAD = "first to last deadline, s"
ALL_HANDLED = "first deadline to last frame, s"
ONCE = "handled exactly once"

_SEATS = 3
# For the card after the pass. From an hour up, a table also works out sleeping hours and alerts.
_LIVE_SECONDS, _SLOW_SECONDS = 900, 86_400
_AT_ONCE = 3
_SAMPLE_TABLES = 30
_MARGIN = 1.5
# Longer than a job's lease, so that a second run would have happened.
_LINGER_SECONDS = 4


async def _tables_due_at(
    players: Sequence[Player], count: int, moment: float, next_seconds: int = _LIVE_SECONDS
) -> list[SpyHubSeat]:
    gate = asyncio.Semaphore(_AT_ONCE)

    async def start() -> SpyHubSeat:
        async with gate:
            if (left := moment - time.time()) < 1:
                raise SystemExit("The machine slowed down while the tables were made. Run again.")
            clock = {"pass": round(left, 3), "play": next_seconds}
            table_id = await asyncio.to_thread(start_table, players, clock=clock)
            return await open_seat(players[0], table_id, Tally())

    return await asyncio.gather(*(start() for _ in range(count)))


async def _seconds_to_make(players: Sequence[Player], count: int) -> float:
    """Estimates how long making the tables will take, from a few whose time does not run out."""
    sample, start = min(count, _SAMPLE_TABLES), time.time()
    seats = await _tables_due_at(players, sample, start + 3000)
    took = time.time() - start
    await asyncio.gather(*(seat.socket.close() for seat in seats))
    return took / sample * count


async def _handled_at(seat: SpyHubSeat) -> float:
    while seat.shown["timer"]["name"] == "pass":
        await seat.read()
    return time.time()


async def measure(
    players: Sequence[Player], parts: Parts, count: int, *, slow: bool = False
) -> Figures:
    moment = time.time() + _MARGIN * await _seconds_to_make(players, count) + 2
    seats = await _tables_due_at(players, count, moment, _SLOW_SECONDS if slow else _LIVE_SECONDS)
    due = [datetime.fromisoformat(seat.shown["deadline"]).timestamp() for seat in seats]
    await asyncio.sleep(moment - 1 - time.time())
    cpu_before = sum(cpu_of(parts).values())
    async with asyncio.timeout(2 * PATIENCE_SECONDS):
        handled = await asyncio.gather(*map(_handled_at, seats))
    cpu = sum(cpu_of(parts).values()) - cpu_before
    await asyncio.sleep(_LINGER_SECONDS)
    await asyncio.gather(*(seat.socket.close() for seat in seats))
    late = [at - deadline for at, deadline in zip(handled, due, strict=True)]
    return {
        "deadlines": count,
        SPREAD: max(due) - min(due),
        ALL_HANDLED: max(handled) - min(due),
        "least lateness, s": min(late),
        "median lateness, s": percentile(late, 50),
        "CPU per deadline, ms": cpu / count * 1000,
        ONCE: sum(_timed_out(players[0], seat.shown["id"]) == [*range(_SEATS)] for seat in seats),
    }


def _timed_out(player: Player, table_id: str) -> list[int]:
    return sorted(each["seat"] for each in player.events(table_id) if each["type"] == "timed_out")


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    add = parser.add_argument
    add(
        "--on", nargs="+", choices=DEPLOYMENTS, default=("sqlite", "cluster"), help=DEPLOYMENTS_HELP
    )
    add("--tables", type=up_to(10_000), default=1000, help="default 1,000")
    add("--slow", action="store_true", help="at slow tables, rather than live ones")
    given = parser.parse_args(argv)
    allow_sockets(given.tables)
    runs = {}
    for deployment in given.on:
        with one_server(deployment) as (site, parts):
            players = site.new_players(*(f"player{seat}" for seat in range(_SEATS)))
            runs[deployment] = uvloop.run(measure(players, parts, given.tables, slow=given.slow))
    show(runs, as_json=False)
    for name, run in runs.items():
        spread, took, once = run[SPREAD], run[ALL_HANDLED], run[ONCE]
        print(verdict(spread <= 1, f"{name}, all fell in one second", f"{spread:.2f} s"))
        print(verdict(took <= 5, f"{name}, all handled within 5 s", f"{took:.2f} s"))
        print(verdict(once == given.tables, f"{name}, each once", f"{once} of {given.tables}"))


if __name__ == "__main__":
    main()
