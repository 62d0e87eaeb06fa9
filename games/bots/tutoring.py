"""What a game supplies if it offers hints, and a review of a player's choices."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random

from games.bots.base import Sight
from games.engine.text import Phrase
from games.engine.values import Prompt

# Each offered choice's expected points, where fewer are better. It may be a noisy estimate.
Appraise = Callable[[Sight, Prompt, Random], Mapping[str, float]]


@dataclass(frozen=True)
class Hint:
    choice: tuple[str, ...]
    reason: Phrase


@dataclass(frozen=True)
class Tutor:
    """A game's giver of hints and reviews.

    Its functions run in another process, so each must be importable by name.
    """

    # Gives a hint, or None where it has nothing to say.
    advise: Callable[[Sight, Prompt, Random], Hint | None]
    # How many of the seat's latest events it is shown.
    memory: int = 0
    # With this, a finished game's choices of one thing are reviewed.
    appraise: Appraise | None = None


def percent(share: float) -> int:
    """A probability as a percentage from 1 to 99, so that a doubt is never shown as a certainty."""
    return min(max(round(100 * share), 1), 99)
