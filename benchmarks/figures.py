"""What the benchmarks share: bounds on their arguments, percentiles and printing."""

import argparse
import json
import math
from collections.abc import Callable, Mapping, Sequence

Figures = dict[str, float]


def percentile(values: Sequence[float], percent: int) -> float:
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]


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
    for figure in next(iter(runs.values())):
        print(f"{figure:40}" + "".join(f"{run[figure]:18,.2f}" for run in runs.values()))
