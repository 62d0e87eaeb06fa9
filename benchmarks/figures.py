"""What the benchmarks share: bounds on their arguments, statistics and printing."""

import argparse
import json
import math
from collections.abc import Callable, Mapping, Sequence
from statistics import mean, stdev

Figures = dict[str, float]


def percentile(values: Sequence[float], percent: int) -> float:
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]


def share_with_margin(results: Sequence[bool]) -> str:
    """Formats the share of true results, with its 95% confidence interval."""
    share = sum(results) / len(results)
    margin = 1.96 * (share * (1 - share) / len(results)) ** 0.5
    return f"{100 * share:.1f} ± {100 * margin:.1f}%"


def mean_with_margin(values: Sequence[int]) -> str:
    return f"{mean(values):.1f} ± {1.96 * stdev(values) / len(values) ** 0.5:.1f}"


def up_to(most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not 1 <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"must be from 1 to {most}")
        return int(text)

    return number


def show(runs: Mapping[str, Figures], *, as_json: bool) -> None:
    if as_json:
        print(json.dumps(runs, indent=2))
        return
    print(f"{'':40}" + "".join(f"{name:>18}" for name in runs))
    for figure in dict.fromkeys(figure for run in runs.values() for figure in run):
        cells = (f"{run[figure]:,.2f}" if figure in run else "" for run in runs.values())
        print(f"{figure:40}" + "".join(f"{cell:>18}" for cell in cells))


def verdict(met: bool, target: str, found: str) -> str:
    return f"{'met' if met else 'MISSED':8}{target}: {found}"


def ratio_verdict(target: str, ours: float, theirs: float, most: float) -> str:
    ratio = ours / theirs if theirs else math.inf
    found = f"{ours:,.2f} ÷ {theirs:,.2f} = {ratio:.2f} (at most {most:g})"
    return verdict(ratio <= most, target, found)
