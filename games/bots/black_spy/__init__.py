"""Bots for Black Spy."""

from games.bots.base import Bot, Level
from games.bots.black_spy import easy, expert, normal

# A whole deal with every seat timing out on every move is under 170 events.
_MEMORY = 170

BOTS: dict[Level, Bot] = {
    "easy": Bot(easy.choose),
    "normal": Bot(normal.choose, _MEMORY),
    "expert": Bot(expert.choose, _MEMORY, ponders=expert.has_a_choice),
}
