"""How a bot answers each prompt."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from games.bots.base import Sight, choose_at_random
from games.bots.logical_spies import routing
from games.bots.logical_spies.tracking import Tracker
from games.engine.values import Prompt
from games.rules.logical_spies.accusing import choice_naming
from games.rules.logical_spies.deduction import Cell, odds

# In pauses. A race between bots is one that a person can follow.
_PATIENCE = {"draw": (1.2, 2.2), "pass": (1.2, 1.8), "route": (1, 2), "accuse": (3.2, 3.8)}


@dataclass(frozen=True)
class Strategy:
    """The settings that make one level of bot."""

    follows: int | None
    # Starts each round knowing only what was said in public.
    forgets: bool = False
    routes: bool = False


def patience(prompt: Prompt, people: int) -> tuple[float, float]:
    return _PATIENCE[prompt.type]


def thinks_about(strategy: Strategy, prompt: Prompt) -> bool:
    """Whether this level uses its memory for a prompt, instead of choosing at random."""
    return prompt.type == "accuse" or (strategy.routes and len(prompt.offered) > 1)


def choose(strategy: Strategy, sight: Sight, prompt: Prompt, random: Random) -> Sequence[str]:
    if not thinks_about(strategy, prompt):
        return choose_at_random(sight, prompt, random)
    tracker = Tracker(
        sight.seat, sight.view["identity"], strategy.follows, forgets=strategy.forgets
    )
    tracker.watch(sight.events)
    if prompt.type == "accuse":
        return [_likeliest(beliefs(sight, tracker), sight, prompt, random)]
    ranked = routing.rank(sight, prompt, tracker, random)
    return [str(seat) for seat in ranked[: prompt.choose]]


def beliefs(sight: Sight, tracker: Tracker) -> dict[Cell, float]:
    """The chance that each seat has each card, from public facts and the cards tracked.

    It ignores the view's `known`, which under `assist` would make every level an expert.
    """
    view = sight.view
    holders = {card: seat for seat, cards in enumerate(view["exposed"]) for card in cards}
    holders |= tracker.holders
    denied = {(seat, card) for seat, cards in enumerate(view["denied"]) for card in cards}
    return odds(len(view["piles"]), holders, denied)


def _likeliest(shares: dict[Cell, float], sight: Sight, prompt: Prompt, random: Random) -> str:
    """The accusation that is likeliest to be true. Ties go against whoever is nearest out.

    It always accuses, since a wrong guess only ends the turn, as stopping would.
    """
    offered = set(prompt.offered)
    cells = [cell for cell in shares if choice_naming(*cell) in offered]
    random.shuffle(cells)
    exposed = sight.view["exposed"]
    return choice_naming(*max(cells, key=lambda cell: (shares[cell], len(exposed[cell[0]]))))
