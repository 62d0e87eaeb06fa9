"""Bots playing a whole game in memory, for simulations and tests."""

from collections.abc import Sequence
from random import Random
from typing import Any

from games.bots.base import Bot, Sight
from games.engine.chance import Chance
from games.engine.match import Match
from games.engine.rules import Rules
from games.engine.steps import Move
from games.engine.values import Json


def play_out(rules: Rules[Any, Any], bots: Sequence[Bot], options: Json, seed: int) -> Match:
    random = Random(seed)
    chance = Chance.mixed(f"{seed:064x}", [])
    match, events = Match.start(rules, len(bots), options, chance)
    logs: list[list[Json]] = [[] for _ in bots]
    while not match.outcome():
        for seat, log in enumerate(logs):
            log += ({"type": event.type, **event.data} for event in events if event.reaches(seat))
        seat, prompt = next((s, p) for s in range(len(bots)) for p in match.prompts(s))
        bot = bots[seat]
        sight = Sight(seat, match.view(seat), logs[seat][-bot.memory :] if bot.memory else [])
        choice = tuple(bot.choose(sight, prompt, random))
        match, events = match.after(Move(prompt.not_before, seat, prompt.key, choice), chance)
    return match
