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
    """Of several seats that are asked at once the lowest moves first, or any of them if `racing`.

    A game in which it matters who moves first is only fair as a race.
    """
    random = Random(seed)
    seats = list(range(len(bots)))
    chance = Chance.mixed(f"{seed:064x}", [])
    match, events = Match.start(rules, len(bots), options, chance)
    logs: list[list[Json]] = [[] for _ in bots]
    now = 0
    while not match.over:
        for seat, log in enumerate(logs):
            log += ({"type": event.type, **event.data} for event in events if event.reaches(seat))
        if racing:
            random.shuffle(seats)
        asked = next(((s, p) for s in seats for p in match.prompts(s)), None)
        if asked is None:
            match, events = match.after(Expiry(now, match.timers()[0].key), chance)
            continue
        seat, prompt = asked
        bot, now = bots[seat], max(now, prompt.not_before)
        memory = bot.memory_for(prompt)
        sight = Sight(seat, match.view(seat), logs[seat][-memory:] if memory else [])
        choice = tuple(bot.choose(sight, prompt, random))
        match, events = match.after(Move(now, seat, prompt.key, choice), chance)
    return match
