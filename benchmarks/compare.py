"""Compares this tree's CPU per move with that of other git revisions, side by side.

    python -m benchmarks.compare REVISION... [--deployment cluster] [--route socket]

Each revision gets a site of its own. The sites play short rounds at the same time and the same
rate, so whatever else the machine is doing affects them alike. All use the packages installed here.
"""

import argparse
import asyncio
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import AsyncExitStack, ExitStack
from functools import partial
from itertools import chain
from pathlib import Path
from statistics import mean, median

import httpx
import uvloop

from benchmarks.deployments import DEPLOYMENTS, DEPLOYMENTS_HELP, one_server
from benchmarks.figures import Figures, show, up_to
from benchmarks.load.driver import CPU, busy_tables, drive
from benchmarks.load.meters import Parts
from benchmarks.load.tables import Opener, foursomes, open_api_game, open_game
from tests.support.cluster import Site
from tests.support.cluster.waiting import PATIENCE_SECONDS

THIS_TREE = "this tree"
_REPOSITORY = Path(__file__).resolve().parent.parent
_TABLES = 10
_MOVES_EACH_ROUND = 12
# Tables are replaced between rounds, so that no round pays for the end of a game.
_ROUNDS_EACH_GAME = 16


def export(revision: str, folder: Path) -> Path:
    """Unpacks a revision's files into a new folder inside `folder`, and returns it."""
    source = Path(tempfile.mkdtemp(dir=folder))
    archive = subprocess.run(
        ["git", "archive", revision], cwd=_REPOSITORY, capture_output=True, check=False
    )
    if archive.returncode:
        raise SystemExit(f"git cannot export “{revision}”: {archive.stderr.decode().strip()}")
    subprocess.run(["tar", "-x"], cwd=source, input=archive.stdout, check=True)
    return source


def _openers(site: Site, route: str, http: httpx.AsyncClient) -> list[Opener]:
    return [
        partial(open_api_game, four, http) if route == "api" else partial(open_game, four)
        for four in foursomes(site, _TABLES)
    ]


async def play_rounds(
    sites: Mapping[str, tuple[Site, Parts]], route: str, rounds: int, rate: int
) -> dict[str, list[Figures]]:
    """Returns each site's figures for each round. A first round warms up, and is left out."""
    played: dict[str, list[Figures]] = {name: [] for name in sites}
    async with AsyncExitStack() as stack:
        http = httpx.AsyncClient(timeout=PATIENCE_SECONDS, trust_env=False)
        await stack.enter_async_context(http)
        tables = {
            name: await stack.enter_async_context(busy_tables(_openers(site, route, http)))
            for name, (site, _parts) in sites.items()
        }
        for number in range(1 + rounds):
            if number and number % _ROUNDS_EACH_GAME == 0:
                for table in chain(*tables.values()):
                    await table.open()
            playing = (
                drive(tables[name], parts, moves_each=_MOVES_EACH_ROUND, rate=rate)
                for name, (_site, parts) in sites.items()
            )
            for name, figures in zip(sites, await asyncio.gather(*playing), strict=True):
                played[name].append(figures)
    return {name: each[1:] for name, each in played.items()}


def summarize(rounds: Sequence[Figures], ours: Sequence[Figures]) -> Figures:
    """Returns a site's mean CPU, and how this tree's compares with it, round by round."""
    cpu = {name: mean(each[name] for each in rounds) for name in rounds[0] if name[:3] == "CPU"}
    ratios = [mine[CPU] / theirs[CPU] for mine, theirs in zip(ours, rounds, strict=True)]
    return cpu | {
        "this tree ÷ it, over all rounds": mean(each[CPU] for each in ours) / cpu[CPU],
        "the same, lowest round": min(ratios),
        "the same, median round": median(ratios),
        "the same, highest round": max(ratios),
    }


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    add = parser.add_argument
    add("revisions", nargs="+", metavar="REVISION", help="a commit, branch or tag")
    add("--deployment", choices=DEPLOYMENTS, default="cluster", help=DEPLOYMENTS_HELP)
    add("--route", choices=("socket", "api"), default="socket", help="how moves are sent")
    add("--rounds", type=up_to(100), default=15, help="of 120 moves on each site (default 15)")
    add("--rate", type=up_to(100_000), default=50, help="moves a second on each (default 50)")
    add("--json", action="store_true", help="print JSON instead of a table")
    given = parser.parse_args(argv)
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="spyhub-compare-")))
        sources = {THIS_TREE: _REPOSITORY} | {r: export(r, folder) for r in given.revisions}
        sites = {
            name: stack.enter_context(one_server(given.deployment, source))
            for name, source in sources.items()
        }
        played = uvloop.run(play_rounds(sites, given.route, given.rounds, given.rate))
    summaries = {name: summarize(rounds, played[THIS_TREE]) for name, rounds in played.items()}
    show(summaries, as_json=given.json)


if __name__ == "__main__":
    main()
