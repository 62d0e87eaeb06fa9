"""Says how the cost of a move grows with the number of tables, and with a game's history.

python -m benchmarks.growth [--on cluster] [--tables 25] [--seconds 10] [--rate 50]
"""

import argparse
from collections.abc import Sequence

import uvloop

from benchmarks.deployments import DEPLOYMENTS, DEPLOYMENTS_HELP, allow_sockets, one_server
from benchmarks.figures import Figures, ratio_verdict, show, up_to
from benchmarks.load.driver import CPU, busy_tables, drive
from benchmarks.load.meters import Parts
from benchmarks.load.tables import SEATS, Opener, spyhub_openers

# The same 40 moves of the first deal and of the fifth: on average the 28th move and the 284th.
_EARLY, _LATE, _WINDOW = 8, 4 * 64 + 8, 40
_LONG_GAMES = 15


async def by_tables(
    openers: Sequence[Opener], parts: Parts, seconds: float, rate: float
) -> dict[str, Figures]:
    runs = {}
    for count in (len(openers) // 10, len(openers)):
        async with busy_tables(openers[:count]) as tables:
            # Past the pass, which would otherwise be most of what the many tables play.
            await drive(tables, parts, moves_each=SEATS)
            runs[f"{count} tables"] = await drive(tables, parts, seconds=seconds, rate=rate)
    return runs


async def by_history(openers: Sequence[Opener], parts: Parts, rate: float) -> dict[str, Figures]:
    runs = {}
    async with busy_tables(openers) as tables:
        for start in (_EARLY, _LATE):
            await drive(tables, parts, moves_each=start - tables[0].moves_this_game)
            # A game that has ended by now has made way for a young one.
            lasting = [table for table in tables if table.moves_this_game == start]
            name = f"moves {start + 1}–{start + _WINDOW}"
            runs[name] = await drive(lasting, parts, moves_each=_WINDOW, rate=rate)
    return runs


async def _warm_up(openers: Sequence[Opener], parts: Parts) -> None:
    async with busy_tables(openers[:8]) as tables:
        await drive(tables, parts, moves_each=_EARLY)


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    add = parser.add_argument
    add("--on", choices=DEPLOYMENTS, default="cluster", help=DEPLOYMENTS_HELP)
    add("--tables", type=up_to(250), default=25, help="then ten times as many (default 25)")
    add("--seconds", type=up_to(600), default=10, help="at each number of tables (default 10)")
    add("--rate", type=up_to(100_000), default=50, help="moves a second (default 50)")
    given = parser.parse_args(argv)
    allow_sockets(given.tables * 10 * SEATS)
    with one_server(given.on) as (site, parts):
        openers = spyhub_openers(site, given.tables * 10)
        uvloop.run(_warm_up(openers, parts))
        # First, so that the database too holds a tenth of its later history.
        history = uvloop.run(
            by_history(openers[: min(given.tables, _LONG_GAMES)], parts, given.rate)
        )
        tables = uvloop.run(by_tables(openers, parts, given.seconds, given.rate))
    show(tables | history, as_json=False)
    for what, runs in (("tables", tables), ("history", history)):
        small, large = runs.values()
        print(ratio_verdict(f"CPU per move at ten times the {what}", large[CPU], small[CPU], 1.2))


if __name__ == "__main__":
    main()
