"""What a bot is."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal

from games.engine.text import Phrase
from games.engine.values import Json, Prompt

Level = Literal["easy", "normal", "expert"]


@dataclass(frozen=True)
class Sight:
    """What a person in the same seat would be sent."""

    seat: int
    view: Json
    events: Sequence[Json]
    # The seats that people are playing. The arena has none.
    people: tuple[int, ...] = ()


def at_once(prompt: Prompt, people: int) -> tuple[float, float]:
    """The default `Bot.patience`: exactly one pause."""
    return 1, 1


def always(prompt: Prompt) -> bool:
    return True


def never(prompt: Prompt) -> bool:
    return False


@dataclass(frozen=True)
class Bot:
    """A computer player: its function that chooses, and how a table should run it."""

    choose: Callable[[Sight, Prompt, Random], Sequence[str]]
    # How many of the seat's latest events it is shown, which keeps a turn's cost bounded.
    memory: int = 0
    # What it says in the chat as it makes its choice, if anything.
    remark: Callable[[Sight, Prompt, Sequence[str], Random], Phrase | None] | None = None
    # The fewest and most pauses that it waits, given how many people are still in the game.
    # It sees no view, so that no secret can show in a bot's timing.
    patience: Callable[[Prompt, int], tuple[float, float]] = at_once
    # Whether it needs its memory for a prompt. Loading it is most of what a quick move costs.
    recalls: Callable[[Prompt], bool] = always
    # Whether a prompt takes it long enough to hold others up. A table then runs `choose` in
    # another process, so it must be a function that can be pickled.
    ponders: Callable[[Prompt], bool] = never

    def memory_for(self, prompt: Prompt) -> int:
        return self.memory if self.recalls(prompt) else 0


def choose_at_random(sight: Sight, prompt: Prompt, random: Random) -> Sequence[str]:
    return random.sample(prompt.offered, prompt.choose)


RANDOM = Bot(choose_at_random)
