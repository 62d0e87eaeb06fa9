"""What a bot is."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal

from games.engine.values import Json, Prompt

Level = Literal["easy", "normal", "expert"]


@dataclass(frozen=True)
class Sight:
    """What a person in the same seat would be sent."""

    seat: int
    view: Json
    events: Sequence[Json]


@dataclass(frozen=True)
class Bot:
    choose: Callable[[Sight, Prompt, Random], Sequence[str]]
    # How many of the seat's latest events it is shown, which keeps a turn's cost bounded.
    memory: int = 0


def choose_at_random(sight: Sight, prompt: Prompt, random: Random) -> Sequence[str]:
    return random.sample(prompt.offered, prompt.choose)
