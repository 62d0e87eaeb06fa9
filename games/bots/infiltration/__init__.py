"""Bots for Infiltration. They differ in what they make of reports, and how far they look."""

from functools import partial

from games.bots.base import Bot, Level
from games.bots.infiltration.player import Strategy, choose, patience

BOTS: dict[Level, Bot] = {
    "easy": Bot(partial(choose, Strategy(widths=(1,), deduces=False)), patience=patience),
    "normal": Bot(partial(choose, Strategy(widths=(1,))), patience=patience),
    "expert": Bot(
        partial(choose, Strategy(widths=(6, 3, 2, 1), scouts=True)),
        patience=patience,
        ponders=lambda prompt: prompt.type == "move",
    ),
}
