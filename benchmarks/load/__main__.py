"""Plays real games of Black Spy over sockets, on a site of its own, and says what they cost.

    python -m benchmarks.load [--cluster] [--tables 25] [--seconds 20] [--rate 50]

Each run, with compression offered and without, gets a fresh site.
"""

import argparse
import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

import uvloop

from benchmarks.deployments import allow_sockets, one_server
from benchmarks.figures import Figures, show, up_to
from benchmarks.load.driver import play_new_games
from benchmarks.load.meters import resident_bytes
from benchmarks.load.tables import SEATS, Tally, foursomes, open_seat, spyhub_openers
from tests.support.cluster import Site
from tests.support.cluster.client import start_table


@dataclass(frozen=True)
class Plan:
    cluster: bool
    tables: int
    seconds: float
    rate: float | None
    sockets: int


def measure(plan: Plan, *, compression: bool) -> Figures:
    allow_sockets(plan.sockets + plan.tables * SEATS)
    with one_server("cluster" if plan.cluster else "sqlite") as (site, parts):
        openers = spyhub_openers(site, plan.tables, compression=compression)
        idle = {"idle server, MiB": resident_bytes(site.servers) / 2**20}
        if plan.cluster:
            idle["idle worker, MiB"] = resident_bytes(site.workers) / 2**20
        # Before the games, whose freed memory the sockets would reuse.
        each = uvloop.run(_bytes_per_socket(site, plan.sockets, compression))
        played = uvloop.run(play_new_games(openers, parts, plan.seconds, plan.rate))
        return played | idle | {"memory per socket, KiB": each / 2**10}


async def _bytes_per_socket(site: Site, count: int, compression: bool) -> float:
    [players] = foursomes(site, 1)
    table_id = start_table(players)
    seats = [await open_seat(players[0], table_id, Tally(), compression=compression)]
    before = resident_bytes(site.servers)
    for number in range(count):
        player = players[number % SEATS]
        seats.append(await open_seat(player, table_id, Tally(), compression=compression))
    grown = resident_bytes(site.servers) - before
    await asyncio.gather(*(seat.socket.close() for seat in seats))
    return grown / count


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
