"""Lays out a line chart for templates/ratings/chart.html to draw."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from math import ceil, floor, log10

_LEFT, _RIGHT, _TOP, _BOTTOM = 40, 330, 10, 150
_MOST_POINTS = 120
_DATED_GAPS = 3


@dataclass(frozen=True)
class Chart:
    # Each line's name, and its points as an SVG attribute.
    lines: list[tuple[str, str]]
    # Each level's value and height.
    levels: list[tuple[int, int]]
    # The moments that label the horizontal axis, each with its distance across.
    dates: list[tuple[datetime, int]]


def line_chart(series: Sequence[tuple[str, Sequence[float]]], played: Sequence[datetime]) -> Chart:
    """Each series has a starting value, then one for each game. `played` says when those were.

    Games are evenly spaced, since a scale of time would squeeze a whole evening into one spot.
    """
    values = [value for _name, line in series for value in line]
    step = _round_step(max(values) - min(values))
    low = floor(min(values) / step) * step
    high = max(ceil(max(values) / step) * step, low + step)

    def height(value: float) -> int:
        return round(_BOTTOM - (value - low) / (high - low) * (_BOTTOM - _TOP))

    last = len(played)

    def across(place: int) -> int:
        return round(_LEFT + place / last * (_RIGHT - _LEFT))

    places = [*range(0, last, ceil(last / _MOST_POINTS)), last]
    lines = [
        (name, " ".join(f"{across(place)},{height(line[place])}" for place in places))
        for name, line in series
    ]
    levels = [(level, height(level)) for level in range(low, high + 1, step)]
    dated = sorted({round(last * gap / _DATED_GAPS) for gap in range(_DATED_GAPS + 1)})
    return Chart(lines, levels, [(played[max(place - 1, 0)], across(place)) for place in dated])


def _round_step(span: float) -> int:
    """1, 2 or 5 times a power of ten, giving at most five bands."""
    power: int = 10 ** floor(log10(max(span / 4, 1)))
    return next(power * factor for factor in (1, 2, 5, 10) if span / (power * factor) <= 4)
