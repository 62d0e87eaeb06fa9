"""How long a bot waits, in pauses of about 0.8 seconds."""

from games.engine.values import Prompt

_WAITS = {"pick": (2, 6), "rest": (3, 5), "moderate": (40, 60)}
_TRICKLE = (1, 5)


def patience(prompt: Prompt, people: int) -> tuple[float, float]:
    if prompt.type != "accuse":
        return _WAITS.get(prompt.type, _TRICKLE)
    if people == 0:
        return 3, 8
    # The quickest bot ends the talk, so it is the shortest wait that people feel.
    fewest = min(10 + 16 * (people - 1), 90)
    return fewest, min(2.5 * fewest, 150)
