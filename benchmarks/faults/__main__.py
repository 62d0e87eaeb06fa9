"""Plays all four games on two servers and two workers while they and their stores fail.

    python -m benchmarks.faults [--tables 50] [--rounds 5] [--logs FOLDER]

Exits with 1 if a move or an event was lost or doubled, a game did not finish, or a record is false.
"""

import argparse
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

import uvloop

from benchmarks.deployments import allow_sockets
from benchmarks.faults.checks import problems_in
from benchmarks.faults.report import print_report
from benchmarks.faults.scenario import Plan, Scenario
from benchmarks.faults.tables import SETUPS
from benchmarks.figures import up_to
from tests.support.cluster import Site


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    add = parser.add_argument
    add("--tables", type=up_to(500), default=Plan.tables, help="in play at once (default 50)")
    add("--rounds", type=up_to(1000), default=Plan.rounds, help="of all five faults (default 5)")
    add("--logs", type=Path, metavar="FOLDER", help="keep the processes' logs here")
    given = parser.parse_args(argv)
    people = given.tables * max(setup.people for setup in SETUPS)
    allow_sockets(people)
    with tempfile.TemporaryDirectory(prefix="spyhub-faults-") as scratch:
        folder = (given.logs or Path(scratch)).resolve()
        # With a pause, bots' turns are waiting in Redis when it fails.
        with Site(folder, True, {"SPYHUB_BOT_PAUSE": "0.3"}, workers=2) as site:
            players = site.new_players(*(f"player{number}" for number in range(people)))
            results = uvloop.run(Scenario(site, players, Plan(given.tables, given.rounds)).run())
            tracebacks = site.log_text().count("Traceback")
    print_report(results)
    problems = [problem for audit in results.audits for problem in problems_in(audit)]
    print(f"\nTracebacks in the logs: {tracebacks}", *problems, sep="\n")
    print(f"Problems: {len(problems)}")
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
