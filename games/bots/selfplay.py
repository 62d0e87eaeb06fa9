"""Bots playing a whole game in memory, for simulations and tests."""

from collections.abc import Sequence
from random import Random
from typing import Any

from games.bots.base import Bot, Sight
from games.engine.chance import Chance
from games.engine.match import Match
from games.engine.rules import Rules
from games.engine.steps import Expiry, Move
from games.engine.values import Json


def play_out(
    rules: Rules[Any, Any], bots: Sequence[Bot], options: Json, seed: int, *, racing: bool = False
) -> Match:
    """Plays a whole game between these bots, and returns the finished match.

    Of several seats that are asked at once the lowest moves first, or a random one if `racing`. A
    game in which it matters who moves first is only fair as a race.
    """
    random = Random(seed)
    chance = Chance.mixed(f"{seed:064x}", [])
    match, events = Match.start(rules, len(bots), options, chance)
    logs: list[list[Json]] = [[] for _ in bots]
    seats, now = list(range(len(bots))), 0
    while not match.over:
        for seat, log in enumerate(logs):
            log += ({"type": event.type, **event.data} for event in events if event.reaches(seat))
        if racing:
            random.shuffle(seats)
        step = next_step(match, bots, logs, seats, now, random)
        now = step.at
        match, events = match.after(step, chance)
    return match


def next_step(
    match: Match,
    bots: Sequence[Bot],
    logs: Sequence[Sequence[Json]],
    seats: Sequence[int],
    now: int,
    random: Random,
) -> Move | Expiry:
    """The move of the first of these seats that is asked or, if none is, the end of a timer."""
    asked = next(((s, p) for s in seats for p in match.prompts(s)), None)
    if asked is None:
        return Expiry(now, match.timers()[0].key)
    seat, prompt = asked
    memory = bots[seat].memory_for(prompt)
    sight = Sight(seat, match.view(seat), logs[seat][-memory:] if memory else [])
    choice = tuple(bots[seat].choose(sight, prompt, random))
    return Move(max(now, prompt.not_before), seat, prompt.key, choice)
