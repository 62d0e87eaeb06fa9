"""Plays Black Spy on SpyHub and on boardgame.io with one driver, and compares their costs.

    python -m benchmarks.versus [--only NAME ...] [--tables 25] [--seconds 6] [--paced-seconds 10]

Each server is warmed up and played flat out. Then each plays new games at one common rate.
"""

import argparse
import json
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial

import uvloop

from benchmarks.deployments import DEPLOYMENTS, allow_sockets, one_server
from benchmarks.figures import Figures, show, up_to
from benchmarks.load.driver import BYTES, busy_tables, drive, play_new_games
from benchmarks.load.meters import Parts
from benchmarks.load.tables import SEATS, Opener, spyhub_openers
from benchmarks.versus import targets
from benchmarks.versus.boardgame_io import boardgame_io
from benchmarks.versus.boardgame_io_client import open_boardgame_io_game

_BOARDGAME_IO = {
    "bgio-postgres": {"postgres": True},
    "bgio-memory": {},
    "bgio-deflate": {"deflate": True},
    "bgio-patches": {"deflate": True, "patches": True},
}
_SERVERS = (*(f"spyhub-{deployment}" for deployment in DEPLOYMENTS), *_BOARDGAME_IO)
_MOVES_A_DEAL = 64


def _start(name: str, tables: int, stack: ExitStack) -> tuple[list[Opener], Parts]:
    if name in _BOARDGAME_IO:
        url, parts = stack.enter_context(boardgame_io(**_BOARDGAME_IO[name]))
        return [partial(open_boardgame_io_game, url)] * tables, parts
    site, parts = stack.enter_context(one_server(name.removeprefix("spyhub-")))
    return spyhub_openers(site, tables), parts


async def _warmed_up(openers: Sequence[Opener], parts: Parts, seconds: float) -> Figures:
    """Plays flat out after a warm-up, in which Node compiles and both sides fill their pools."""
    await play_new_games(openers[:8], parts, seconds / 3)
    return await play_new_games(openers, parts, seconds)


async def _bytes_over_a_deal(openers: Sequence[Opener], parts: Parts) -> Figures:
    """Counts bytes per move over one whole deal, since a compressed stream is largest at first."""
    async with busy_tables(openers[:3]) as tables:
        return {BYTES: (await drive(tables, parts, moves_each=_MOVES_A_DEAL))[BYTES]}


def measure(
    names: Sequence[str], tables: int, seconds: float, paced_seconds: float
) -> tuple[targets.Runs, targets.Runs, float]:
    """Returns the figures flat out, those at the common rate, and that rate."""
    allow_sockets(tables * SEATS)
    started, flat_out, traffic, paced = {}, {}, {}, {}
    with ExitStack() as stack:
        for name in names:
            print(f"{name}…", file=sys.stderr)
            started[name] = _start(name, tables, stack)
            traffic[name] = uvloop.run(_bytes_over_a_deal(*started[name]))
            if name not in targets.BYTES_ONLY:
                flat_out[name] = uvloop.run(_warmed_up(*started[name], seconds))
                del flat_out[name][BYTES]
        rate = targets.common_rate(flat_out) if flat_out else 0
        for name in flat_out:
            print(f"{name} at {rate:.0f} moves a second…", file=sys.stderr)
            paced[name] = uvloop.run(play_new_games(*started[name], paced_seconds, rate))
    return flat_out, {name: paced.get(name, {}) | traffic[name] for name in names}, rate


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    add = parser.add_argument
    add("--only", nargs="+", choices=_SERVERS, default=_SERVERS, help="default: all")
    add("--tables", type=up_to(1000), default=25, help="four-seat tables (default 25)")
    add("--seconds", type=up_to(600), default=6, help="flat out (default 6)")
    add("--paced-seconds", type=up_to(600), default=10, help="at the common rate (default 10)")
    add("--json", action="store_true", help="print JSON instead of tables")
    given = parser.parse_args(argv)
    names = list(dict.fromkeys(given.only))
    flat_out, paced, rate = measure(names, given.tables, given.seconds, given.paced_seconds)
    judged = {
        ours: list(targets.verdicts(ours, flat_out, paced, rate))
        for ours in targets.OURS_ON_POSTGRES
        if ours in names and targets.BASELINE in names
    }
    if given.json:
        report = {"flat out": flat_out, "rate": rate, "paced": paced, "targets": judged}
        print(json.dumps(report, indent=2))
        return
    print("Flat out")
    show(flat_out, as_json=False)
    print(f"\nAt {rate:.1f} moves a second; bytes over one whole deal")
    show(paced, as_json=False)
    for ours, lines in judged.items():
        print(f"\n{ours} against {targets.BASELINE}", *lines, sep="\n")


if __name__ == "__main__":
    main()
