"""Samples the deals that fit all that it has seen, and plays each of its choices out in them.

The search is imported on first use, so that only a process that thinks ever loads NumPy.
"""

from collections.abc import Sequence
from random import Random

from games.bots.base import Sight
from games.bots.black_spy.knowledge import Knowledge
from games.engine.values import Prompt


def has_a_choice(prompt: Prompt) -> bool:
    return len(prompt.offered) > prompt.choose


def choose(sight: Sight, prompt: Prompt, random: Random) -> Sequence[str]:
    if not has_a_choice(prompt):
        return prompt.offered
    from games.bots.black_spy.search import choosing

    known, seed = Knowledge.of(sight), random.getrandbits(64)
    if prompt.type == "pass":
        return choosing.best_pass(known, seed)
    return [choosing.best_play(known, prompt.offered, seed)]


def appraise(sight: Sight, prompt: Prompt, random: Random) -> dict[str, float]:
    """For a `play` prompt, the seat's expected score in this deal after each offered card.

    That includes the points already taken, so a play costs its figure less the lowest. Gaps of
    under a point may be chance. The sight needs the seat's events since the deal began.
    """
    if prompt.type != "play":
        raise ValueError(f"only a play can be appraised, and this is a {prompt.type}.")
    from games.bots.black_spy.search import choosing

    return choosing.expected_points(Knowledge.of(sight), prompt.offered, random.getrandbits(64))
