"""Bots for Logical Spies. They differ in how many cards they can follow, and for how long."""

from functools import partial

from games.bots.base import Bot, Level
from games.bots.logical_spies.player import Strategy, choose, patience, thinks_about

# Several rounds of a slow six-seat race.
_MEMORY = 5000


def bot_with(strategy: Strategy) -> Bot:
    recalls = partial(thinks_about, strategy)
    return Bot(partial(choose, strategy), _MEMORY, patience=patience, recalls=recalls)


BOTS: dict[Level, Bot] = {
    "easy": bot_with(Strategy(follows=1, forgets=True)),
    "normal": bot_with(Strategy(follows=3)),
    "expert": bot_with(Strategy(follows=None, routes=True)),
}
