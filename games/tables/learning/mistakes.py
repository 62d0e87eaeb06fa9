"""Finds a player's costliest choices, each judged on what their seat had been shown by then.

It needs no Django, since parts of it run in other processes.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import fmean, stdev

from games import catalog
from games.bots.base import Sight
from games.bots.tutoring import Appraise
from games.engine.chance import Chance
from games.engine.match import Match, replay
from games.engine.steps import STEP_CODEC, Move
from games.engine.values import Json, Prompt

MOST_DECISIONS = 90
MOST_MISTAKES = 3
LEAST_COST = 1.0
_SUSPECTS = 6
_RETRIALS = 6
# Student's t for five degrees of freedom: noise passes it one time in a hundred.
_T_THRESHOLD = 3.365


@dataclass(frozen=True, repr=False)
class StoredGame:
    """A finished game, as it is stored."""

    game: str
    version: int
    seats: int
    options: Json
    chance: Chance
    steps: Sequence[Json]


@dataclass(frozen=True)
class Decision:
    """A choice that a player made, with what they could see at the time."""

    # Its number in the seat's own replay.
    move: int
    sight: Sight
    prompt: Prompt
    chosen: str


@dataclass(frozen=True)
class Mistake:
    decision: Decision
    better: str
    cost: float


def decisions_in(game: StoredGame, seat: int, memory: int) -> tuple[list[Decision], int]:
    """The latest choices of one thing that the seat's person made, and how many there were."""
    steps = [STEP_CODEC.validate_python(body) for body in game.steps]
    rules = catalog.rules_of(game.game, game.version)
    played = replay(rules, game.seats, game.options, game.chance, steps)
    found: list[Decision] = []
    log: list[Json] = []
    moves = 0
    for (match, events), next_step in zip(played, steps[1:], strict=False):
        seen = [{"type": event.type, **event.data} for event in events if event.reaches(seat)]
        log += seen
        moves += bool(seen) or not moves
        if isinstance(next_step, Move) and (prompt := _free_choice(match, next_step, seat)):
            sight = Sight(seat, match.view(seat), log[max(len(log) - memory, 0) :])
            found.append(Decision(moves + 1, sight, prompt, next_step.choice[0]))
    return found[-MOST_DECISIONS:], len(found)


def _free_choice(match: Match, move: Move, seat: int) -> Prompt | None:
    """The move's prompt, if the seat's own person chose one thing out of several."""
    if move.seat != seat or seat in match.away + match.leavers:
        return None
    prompt = next(prompt for prompt in match.prompts(seat) if prompt.key == move.prompt)
    return prompt if prompt.choose == 1 < len(prompt.offered) else None


def costliest(decisions: Sequence[Decision], appraise: Appraise, random: Random) -> list[Mistake]:
    """The decisions that cost most, worst first.

    The worst of many noisy estimates is partly luck, so each suspect is measured again.
    """
    estimates = []
    for decision in decisions:
        costs = appraise(decision.sight, decision.prompt, Random(random.getrandbits(64)))
        best = min(costs, key=costs.__getitem__)
        estimates.append(Mistake(decision, best, costs[decision.chosen] - costs[best]))
    suspects = [each for each in _worst_first(estimates)[:_SUSPECTS] if each.cost >= LEAST_COST]
    proven = [mistake for each in suspects if (mistake := _confirmed(each, appraise, random))]
    return _worst_first(proven)[:MOST_MISTAKES]


def _confirmed(suspect: Mistake, appraise: Appraise, random: Random) -> Mistake | None:
    """Measures a suspected mistake several times. Returns it only if its cost is beyond chance."""
    decision, gaps = suspect.decision, []
    for _trial in range(_RETRIALS):
        costs = appraise(decision.sight, decision.prompt, Random(random.getrandbits(64)))
        gaps.append(costs[decision.chosen] - costs[suspect.better])
    cost, error = fmean(gaps), stdev(gaps) / sqrt(_RETRIALS)
    return (
        Mistake(decision, suspect.better, cost)
        if cost >= max(LEAST_COST, _T_THRESHOLD * error)
        else None
    )


def _worst_first(mistakes: Sequence[Mistake]) -> list[Mistake]:
    return sorted(mistakes, key=lambda mistake: mistake.cost, reverse=True)
