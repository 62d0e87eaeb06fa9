"""Plays real games of Black Spy over sockets, on a site of its own, and says what they cost.

    python -m benchmarks.load [--cluster] [--tables 25] [--seconds 20] [--rate 50]

Each run, with compression offered and without, gets a fresh site.
"""

import argparse
import asyncio
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from benchmarks.figures import Figures, percentile, show, up_to
from benchmarks.harness import Site
from benchmarks.harness.client import Player, start_table
from benchmarks.load_meters import cpu_seconds, resident_bytes
from benchmarks.load_tables import BusyTable, Tally, open_socket

_SEATS = 4


@dataclass(frozen=True)
class Plan:
    cluster: bool
    tables: int
    seconds: float
    rate: float | None
    sockets: int


def measure(plan: Plan, *, compression: bool) -> Figures:
    with (
        tempfile.TemporaryDirectory(prefix="spyhub-load-") as folder,
        Site(Path(folder), plan.cluster, servers=1) as site,
    ):
        players = site.new_players(*(f"player{number}" for number in range(plan.tables * _SEATS)))
        idle = {"idle server, MiB": resident_bytes(site.servers) / 2**20}
        if plan.cluster:
            idle["idle worker, MiB"] = resident_bytes(site.workers) / 2**20
        # Before the games, whose freed memory the sockets would reuse.
        each = asyncio.run(_bytes_per_socket(site, players[:_SEATS], plan.sockets, compression))
        played = asyncio.run(_play(site, players, plan, compression))
        return played | idle | {"memory per socket, KiB": each / 2**10}


async def _bytes_per_socket(
    site: Site, players: Sequence[Player], count: int, compression: bool
) -> float:
    table_id = start_table(players)
    first, _ = await open_socket(players[0], table_id, Tally(), compression=compression)
    before, sockets = resident_bytes(site.servers), [first]
    for number in range(count):
        player = players[number % _SEATS]
        sockets.append((await open_socket(player, table_id, Tally(), compression=compression))[0])
    grown = resident_bytes(site.servers) - before
    await asyncio.gather(*(socket.close() for socket in sockets))
    return grown / count


async def _play(site: Site, players: Sequence[Player], plan: Plan, compression: bool) -> Figures:
    tally = Tally()
    tables = [
        BusyTable(players[first : first + _SEATS], tally, compression=compression)
        for first in range(0, len(players), _SEATS)
    ]
    for table in tables:
        await table.open()
    tally.bytes_received = 0
    gap = 1 / plan.rate if plan.rate else 0
    cpu_before, start = cpu_seconds(site), time.perf_counter()
    await asyncio.gather(
        *(
            table.play(start + (number + 0.5) * gap, plan.tables * gap, start + plan.seconds)
            for number, table in enumerate(tables)
        )
    )
    seconds, moves = time.perf_counter() - start, len(tally.latencies)
    cpu = {part: (used - cpu_before[part]) / moves for part, used in cpu_seconds(site).items()}
    figures = {
        "moves": moves,
        "moves a second": moves / seconds,
        "CPU per move, ms": sum(cpu.values()) * 1000,
        **{f"CPU per move in {part}, ms": used * 1000 for part, used in cpu.items()},
        "move to last seat p50, ms": percentile(tally.latencies, 50) * 1000,
        "move to last seat p99, ms": percentile(tally.latencies, 99) * 1000,
        "bytes to all seats per move": tally.bytes_received / moves,
    }
    await asyncio.gather(*(table.close() for table in tables))
    return figures


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    add = parser.add_argument
    add("--cluster", action="store_true", help="one server and a worker on PostgreSQL and Redis")
    add("--tables", type=up_to(1000), default=25, help="four-seat tables (default 25)")
    add("--seconds", type=up_to(600), default=20, help="of play in each run (default 20)")
    add("--rate", type=up_to(100_000), help="moves a second in all (default: flat out)")
    add("--sockets", type=up_to(10_000), default=500, help="to weigh memory (default 500)")
    add("--compression", choices=("on", "off"), help="only this run (default: both)")
    add("--json", action="store_true", help="print JSON instead of a table")
    given = parser.parse_args(argv)
    plan = Plan(given.cluster, given.tables, given.seconds, given.rate, given.sockets)
    runs = {
        f"compression {mode}": measure(plan, compression=mode == "on")
        for mode in ([given.compression] if given.compression else ["on", "off"])
    }
    show(runs, as_json=given.json)


if __name__ == "__main__":
    main()
