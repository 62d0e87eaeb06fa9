"""Time the leaderboard, profile and standings pages of a large site on PostgreSQL.

python -m benchmarks.large_site [--players 100000]
"""

import argparse
import tempfile
import time
from pathlib import Path
from statistics import median

import httpx
import psycopg

from benchmarks.figures import Figures, percentile, show, up_to
from tests.support.cluster import Site

_RESULTS_A_PLAYER = 10
_REQUESTS = 60
_ROWS = Path(__file__).with_name("large_site.sql")


def _fill(site: Site, players: int) -> None:
    sizes = {"players": players, "results": players * _RESULTS_A_PLAYER}
    with psycopg.connect(site.postgres.url, autocommit=True) as database:
        for statement in _ROWS.read_text().format(**sizes).split(";\n"):
            database.execute(statement.encode())


def _milliseconds(http: httpx.Client, path: str) -> float:
    began = time.perf_counter()
    page = http.get(path).raise_for_status()
    if "<td>" not in page.text:
        raise SystemExit(f"{path} shows nothing, so its time would mean nothing.")
    return 1000 * (time.perf_counter() - began)


def measure(players: int) -> Figures:
    pages = {
        "leaderboard, first page": "/leaderboards/black_spy",
        "leaderboard, middle page": f"/leaderboards/black_spy?page={players // 100}",
        "leaderboard, last page": f"/leaderboards/black_spy?page={players}",
        "leaderboard, search": f"/leaderboards/black_spy?name=p{players - 1}",
        "profile": f"/players/p{players // 2}",
        "standings": "/campaigns/season1",
    }
    figures: Figures = {}
    with (
        tempfile.TemporaryDirectory() as folder,
        Site(Path(folder), True, servers=1, workers=0) as site,
    ):
        _fill(site, players)
        with httpx.Client(base_url=site.url, trust_env=False) as http:
            for name, path in pages.items():
                _cold, *times = (_milliseconds(http, path) for _request in range(_REQUESTS + 1))
                figures |= {f"{name}, ms": median(times), f"{name}, p95": percentile(times, 95)}
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=up_to(1_000_000), default=100_000)
    parser.add_argument("--json", action="store_true")
    given = parser.parse_args()
    sizes = (max(given.players // 10, 200), max(given.players, 200))
    show({f"{size:,} players": measure(size) for size in sizes}, as_json=given.json)


if __name__ == "__main__":
    main()
