"""Says which targets a run has met."""

from collections.abc import Iterator, Mapping

from benchmarks.figures import Figures, ratio_verdict, verdict
from benchmarks.load.driver import BYTES, CPU, P99, RATE

OURS_ON_POSTGRES = ("spyhub-cluster", "spyhub-postgres")
BASELINE = "bgio-postgres"
# What is sent does not depend on the store, so these run in memory, and only for their bytes.
BYTES_ONLY = ("bgio-deflate", "bgio-patches")

_MOST_P99_MS = 50
_KEEPING_PACE = 0.95

Runs = Mapping[str, Figures]


def common_rate(flat_out: Runs) -> float:
    """Returns half of the highest rate of the slowest server on PostgreSQL, if any has run."""
    on_postgres = [run for name, run in flat_out.items() if name in (*OURS_ON_POSTGRES, BASELINE)]
    return min(run[RATE] for run in on_postgres or flat_out.values()) / 2


def verdicts(ours: str, flat_out: Runs, paced: Runs, rate: float) -> Iterator[str]:
    for load, runs in (("flat out", flat_out), ("at the same rate", paced)):
        yield ratio_verdict(f"CPU per move, {load}", runs[ours][CPU], runs[BASELINE][CPU], 0.5)
    for other in (name for name in (BASELINE, *BYTES_ONLY) if name in paced):
        target = f"bytes per move, against {other}"
        yield ratio_verdict(target, paced[ours][BYTES], paced[other][BYTES], 0.25)
    p99, kept = paced[ours][P99], paced[ours][RATE]
    yield ratio_verdict("move to last seat p99", p99, paced[BASELINE][P99], 1)
    yield verdict(p99 < _MOST_P99_MS, f"p99 under {_MOST_P99_MS} ms", f"{p99:.1f} ms")
    if kept < _KEEPING_PACE * rate:
        yield verdict(False, "the rate that the p99 is for", f"kept {kept:.0f} of {rate:.0f}")
