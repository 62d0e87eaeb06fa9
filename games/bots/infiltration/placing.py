"""A bot's set-up, drawn afresh each game so that there is nothing to learn from the last."""

from collections.abc import Sequence
from random import Random

from games.engine.values import Json, Prompt
from games.rules.infiltration.board import FILES, Square, squares_in

# Black keeps its own traps out of a lane this wide, to leave itself a way through.
_LANE = 4


def place(view: Json, prompt: Prompt, random: Random, *, is_black: bool) -> Sequence[Square]:
    if prompt.type == "spies":
        # On every other square, their reports cover the whole of the next row.
        front, first = squares_in(2 if is_black else 7), random.randrange(2)
        return [*front[first::2], random.choice(front[1 - first :: 2])]
    # White's traps are equally likely anywhere: any pattern would be a clue.
    lane = _lane(view["traps"], random) if is_black else ""
    return random.sample([each for each in prompt.offered if each[0] not in lane], prompt.choose)


def _lane(traps: Sequence[Square], random: Random) -> str:
    """Picks files that the traps laid so far leave clear. A stand-in may find none."""
    lanes = (FILES[first : first + _LANE] for first in range(len(FILES) - _LANE + 1))
    return random.choice([each for each in lanes if not any(t[0] in each for t in traps)] or [""])
