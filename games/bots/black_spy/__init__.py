"""Bots for Black Spy."""

from games.bots.base import Bot, Level
from games.bots.black_spy import easy, normal

# A whole deal with every seat timing out on every move is under 170 events.
_NORMAL = Bot(normal.choose, memory=170)

BOTS: dict[Level, Bot] = {"easy": Bot(easy.choose), "normal": _NORMAL, "expert": _NORMAL}
