"""Counts what a trial did, and finds the longest stall after each kind of fault."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

from benchmarks.faults.checks import Evidence
from benchmarks.faults.person import Span
from benchmarks.faults.trial import Findings

# A wait that was only this old when a fault struck is put down to that fault.
_YOUNG_SECONDS = 1.5


def counts_of(findings: Findings) -> Counter[str]:
    counts = Counter(f"games of {each.table['game']}" for each in findings.evidence)
    for evidence in findings.evidence:
        steps = evidence.record["steps"] if evidence.record else []
        people = {diary.seat for diary in evidence.diaries}
        movers = [step["seat"] for step in steps if step["kind"] == "move"]
        counts["games finished"] += evidence.table["status"] == "finished"
        counts["moves by bots"] += sum(seat not in people for seat in movers)
        counts["timers run out"] += sum(step["kind"] == "expiry" for step in steps)
        for diary in evidence.diaries:
            counts["clients"] += 1
            counts["moves acknowledged"] += len(diary.acknowledged)
            counts["moves refused as too late"] += len(diary.refused)
            counts["events received"] += len(diary.events)
            counts.update(diary.counts)
    return counts


def longest_after(timeline: Sequence[tuple[float, str]], spans: Iterable[Span]) -> dict[str, float]:
    moments = [moment for moment, _ in timeline]
    longest = {name: 0.0 for _, name in timeline}
    for began, ended in spans:
        _, name = timeline[max(0, bisect(moments, min(ended, began + _YOUNG_SECONDS)) - 1)]
        longest[name] = max(longest[name], ended - began)
    return longest


def print_report(findings: Findings) -> None:
    for name, count in sorted(counts_of(findings).items()):
        print(f"{name:40}{count:10,}")
    diaries = [diary for evidence in findings.evidence for diary in evidence.diaries]
    spans = {
        "move unanswered": [span for diary in diaries for span in diary.waits],
        "client cut off": [span for diary in diaries for span in diary.outages],
        "table standing still": [span for each in findings.evidence for span in _lulls(each)],
    }
    longest = [longest_after(findings.timeline, each) for each in spans.values()]
    print(f"\n{'Longest stall, s':24}{'times':>6}" + "".join(f"{name:>22}" for name in spans))
    for name, times in Counter(name for _, name in findings.timeline).items():
        print(f"{name:24}{times:6}" + "".join(f"{column[name]:22.1f}" for column in longest))


def _lulls(evidence: Evidence) -> Iterable[Span]:
    """Times when no seat saw play go on. They include thinking, as the row with no fault shows."""
    return pairwise(sorted(moment for diary in evidence.diaries for moment in diary.heard_at))
