"""Lays out a line chart for templates/ratings/chart.html to draw."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, floor, log10

_LEFT, _RIGHT, _TOP, _BOTTOM = 40, 352, 10, 150
_MOST_POINTS = 120


@dataclass(frozen=True)
class Chart:
    # Each line's name, and its points as an SVG attribute.
    lines: list[tuple[str, str]]
    # Each level's value and height.
    levels: list[tuple[int, int]]


def line_chart(series: Sequence[tuple[str, Sequence[float]]]) -> Chart:
    """The series are equally long, with at least two values."""
    values = [value for _name, line in series for value in line]
    step = _round_step(max(values) - min(values))
    low = floor(min(values) / step) * step
    high = max(ceil(max(values) / step) * step, low + step)

    def height(value: float) -> int:
        return round(_BOTTOM - (value - low) / (high - low) * (_BOTTOM - _TOP))

    last = len(series[0][1]) - 1
    places = [*range(0, last, ceil(last / _MOST_POINTS)), last]
    across = {place: round(_LEFT + place / last * (_RIGHT - _LEFT)) for place in places}
    lines = [
        (name, " ".join(f"{x},{height(line[place])}" for place, x in across.items()))
        for name, line in series
    ]
    return Chart(lines, [(level, height(level)) for level in range(low, high + 1, step)])


def _round_step(span: float) -> int:
    """1, 2 or 5 times a power of ten, giving at most five bands."""
    power: int = 10 ** floor(log10(max(span / 4, 1)))
    return next(power * factor for factor in (1, 2, 5, 10) if span / (power * factor) <= 4)
