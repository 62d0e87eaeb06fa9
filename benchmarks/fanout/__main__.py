"""Times how long a phase change takes to reach a full table of Ambassadors and its spectators.

    python -m benchmarks.fanout [--cluster] [--changes 300] [--spectators 100]

24 players play whole games at random, on a site of their own. In each phase all but one move in
the same instant. Once those frames are in, the last player moves, which ends the phase, and the
clock runs until the last socket has the whole of its frame. The bursts of votes are timed too.
"""

import argparse
import asyncio
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from random import Random

from benchmarks.fanout.sockets import LazySocket
from benchmarks.fanout.table import Timings, WatchedGame
from benchmarks.figures import Figures, percentile, show, up_to
from benchmarks.load.meters import cpu_seconds
from tests.support.cluster import Site
from tests.support.cluster.client import Player, start_table

_SEATS = 24
# Timed, so that every phase pays for setting a timer, as in a live game.
_CLOCK = dict.fromkeys(("night", "day", "defence", "vote"), 3600)


def measure(site: Site, changes: int, spectators: int) -> Figures:
    people = site.new_players(*(f"person{number}" for number in range(_SEATS + spectators)))
    timings, whim = Timings(), Random(0)
    site_cpu = own_cpu = 0.0
    while len(timings.phase_changes) < changes:
        table_id = start_table(people[:_SEATS], game="ambassadors", options={}, clock=_CLOCK)
        used = asyncio.run(_play(site, people, table_id, timings, whim, changes))
        site_cpu, own_cpu = site_cpu + used[0], own_cpu + used[1]
    return {
        "sockets": len(people),
        "moves": timings.moves,
        "phase changes": len(timings.phase_changes),
        **_spread("phase change", timings.phase_changes),
        "bursts of votes": len(timings.bursts),
        **_spread("burst of votes", timings.bursts),
        "CPU per move in the site, ms": site_cpu / timings.moves * 1000,
        "CPU per move in this client, ms": own_cpu / timings.moves * 1000,
    }


async def _play(
    site: Site,
    people: Sequence[Player],
    table_id: str,
    timings: Timings,
    whim: Random,
    changes: int,
) -> tuple[float, float]:
    """Returns the CPU seconds that the site and this process spent on the play."""
    sockets = [await LazySocket.open(person, table_id) for person in people]
    game = WatchedGame(sockets, timings, whim)
    site_before, own_before = sum(cpu_seconds(site).values()), time.process_time()
    while not game.over and len(timings.phase_changes) < changes:
        await game.play_phase()
    own_cpu = time.process_time() - own_before
    site_cpu = sum(cpu_seconds(site).values()) - site_before
    for socket in sockets:
        socket.close()
    return site_cpu, own_cpu


def _spread(name: str, seconds: Sequence[float]) -> Figures:
    shares = {"p50": 50, "p99": 99, "maximum": 100} if seconds else {}
    return {f"{name} {label}, ms": percentile(seconds, n) * 1000 for label, n in shares.items()}


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    add = parser.add_argument
    add("--cluster", action="store_true", help="two servers and a worker on PostgreSQL and Redis")
    add("--changes", type=up_to(10_000), default=300, help="phase changes to time (default 300)")
    add("--spectators", type=up_to(900), default=100, help="default 100")
    add("--json", action="store_true", help="print JSON instead of a table")
    given = parser.parse_args(argv)
    with (
        tempfile.TemporaryDirectory(prefix="spyhub-fanout-") as folder,
        Site(Path(folder), given.cluster) as site,
    ):
        figures = measure(site, given.changes, given.spectators)
    show({"cluster" if given.cluster else "embedded": figures}, as_json=given.json)


if __name__ == "__main__":
    main()
