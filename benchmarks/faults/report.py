"""Counts what a scenario did, and finds the longest stall after each kind of fault."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

from benchmarks.faults.checks import TableAudit
from benchmarks.faults.client import Span
from benchmarks.faults.scenario import Results

# A wait that was only this old when a fault struck is put down to that fault.
_YOUNG_SECONDS = 1.5


def counts_of(results: Results) -> Counter[str]:
    counts = Counter(f"games of {each.table['game']}" for each in results.audits)
    for audit in results.audits:
        steps = audit.record["steps"] if audit.record else []
        people = {log.seat for log in audit.logs}
        movers = [step["seat"] for step in steps if step["kind"] == "move"]
        counts["games finished"] += audit.table["status"] == "finished"
        counts["moves by bots"] += sum(seat not in people for seat in movers)
        counts["timers run out"] += sum(step["kind"] == "expiry" for step in steps)
        for log in audit.logs:
            counts["clients"] += 1
            counts["moves acknowledged"] += len(log.acknowledged)
            counts["moves refused as too late"] += len(log.refused)
            counts["events received"] += len(log.events)
            counts.update(log.counts)
    return counts


def longest_after(timeline: Sequence[tuple[float, str]], spans: Iterable[Span]) -> dict[str, float]:
    moments = [moment for moment, _ in timeline]
    longest = {name: 0.0 for _, name in timeline}
    for began, ended in spans:
        _, name = timeline[max(0, bisect(moments, min(ended, began + _YOUNG_SECONDS)) - 1)]
        longest[name] = max(longest[name], ended - began)
    return longest


def print_report(results: Results) -> None:
    for name, count in sorted(counts_of(results).items()):
        print(f"{name:40}{count:10,}")
    logs = [log for audit in results.audits for log in audit.logs]
    spans = {
        "move unanswered": [span for log in logs for span in log.waits],
        "client cut off": [span for log in logs for span in log.outages],
        "table standing still": [span for each in results.audits for span in _idle_spans(each)],
    }
    longest = [longest_after(results.timeline, each) for each in spans.values()]
    print(f"\n{'Longest stall, s':24}{'times':>6}" + "".join(f"{name:>22}" for name in spans))
    for name, times in Counter(name for _, name in results.timeline).items():
        print(f"{name:24}{times:6}" + "".join(f"{column[name]:22.1f}" for column in longest))


def _idle_spans(audit: TableAudit) -> Iterable[Span]:
    """Returns the spans in which no seat saw play go on. They include the clients' thinking."""
    return pairwise(sorted(moment for log in audit.logs for moment in log.heard_at))
