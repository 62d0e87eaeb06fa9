"""Weighs thousands of open sockets on one server, and times play with and without them.

    python -m benchmarks.many_sockets [--on cluster] [--sockets 10000] [--per-table 20]

With `--per-table 4` every socket has its own seat and account, which takes longer to set up.
"""

import argparse
import asyncio
import math
from collections.abc import Sequence
from functools import partial

import uvloop
from websockets import State

from benchmarks.deployments import DEPLOYMENTS, DEPLOYMENTS_HELP, allow_sockets, one_server
from benchmarks.figures import Figures, ratio_verdict, show, up_to, verdict
from benchmarks.load.driver import CPU, P50, P99, busy_tables, drive, play_new_games
from benchmarks.load.meters import Parts, resident_bytes
from benchmarks.load.tables import SEATS, foursomes, open_game, spyhub_openers
from tests.support.cluster import Site

_BUSY_TABLES = 25
_EACH = "memory per socket, KB"


async def measure(
    site: Site, parts: Parts, sockets: int, per_table: int, seconds: float, rate: float
) -> dict[str, Figures]:
    busy = spyhub_openers(site, _BUSY_TABLES)
    quiet = [
        partial(open_game, four * (per_table // SEATS))
        for four in foursomes(site, math.ceil(sockets / per_table), "waiting")
    ]
    await play_new_games(busy[:8], parts, seconds / 5)
    alone = await play_new_games(busy, parts, seconds, rate)
    before = resident_bytes(site.servers)
    async with busy_tables(quiet) as tables:
        crowd = [seat for table in tables for seat in table.seats]
        # Compression may take its memory only at first use, in either direction.
        for table in tables:
            await table.play(moves=1)
            await asyncio.gather(*(seat.socket.send('{"type": "ping"}') for seat in table.seats))
            await asyncio.gather(*(seat.read() for seat in table.seats))
        grown = resident_bytes(site.servers) - before
        async with busy_tables(busy) as playing:
            crowded = await drive(playing, parts, seconds=seconds, rate=rate)
        crowded |= {
            "other sockets opened": len(crowd),
            "of those, still open": sum(seat.socket.state is State.OPEN for seat in crowd),
            _EACH: grown / len(crowd) / 1000,
        }
    return {"without": alone, "with": crowded}


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    add = parser.add_argument
    add("--on", choices=DEPLOYMENTS, default="cluster", help=DEPLOYMENTS_HELP)
    add("--sockets", type=up_to(25_000), default=10_000, help="default 10,000")
    add("--per-table", type=int, choices=(4, 8, 20, 40), default=20, help="sockets (default 20)")
    add("--seconds", type=up_to(600), default=10, help="of play in each run (default 10)")
    add("--rate", type=up_to(100_000), default=50, help="moves a second (default 50)")
    given = parser.parse_args(argv)
    allow_sockets(given.sockets)
    with one_server(given.on) as started:
        plan = (given.sockets, given.per_table, given.seconds, given.rate)
        runs = uvloop.run(measure(*started, *plan))
    show(runs, as_json=False)
    alone, crowded = runs.values()
    dropped = crowded["other sockets opened"] - crowded["of those, still open"]
    print(verdict(crowded[_EACH] < 100, "under 100 KB a socket", f"{crowded[_EACH]:.1f} KB"))
    print(verdict(not dropped, "every socket stays open", f"{dropped} dropped"))
    for figure in (CPU, P50, P99):
        print(ratio_verdict(f"{figure}, with and without", crowded[figure], alone[figure], 1.2))
    print(verdict(crowded[P99] < 50, "p99 under 50 ms", f"{crowded[P99]:.1f} ms"))


if __name__ == "__main__":
    main()
