"""A beginner: careful half of the time, and counts no cards."""

from collections.abc import Sequence
from random import Random

from games.bots.base import Sight, choose_at_random
from games.engine.values import Prompt
from games.rules.black_spy.timeouts import cautious_pass, cautious_play

_CARE = 0.5


def choose(sight: Sight, prompt: Prompt, random: Random) -> Sequence[str]:
    if random.random() >= _CARE:
        return choose_at_random(sight, prompt, random)
    if prompt.type == "pass":
        return cautious_pass(prompt.offered)
    return [cautious_play(prompt.offered, [play["card"] for play in sight.view["trick"]])]
