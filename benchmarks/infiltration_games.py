"""Play seeded games of Infiltration in memory: the simulation that `recon` is designed by.

python -m benchmarks.infiltration_games [--games 400] [--variant recon] [--traps N N N N]
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from statistics import median

from benchmarks.figures import share_with_margin, up_to
from benchmarks.thinking import timed
from games.bots.base import Bot, Sight
from games.bots.infiltration import BOTS, placing
from games.bots.selfplay import play_out
from games.engine.values import Context, Prompt, Transition
from games.rules.infiltration.board import TRAP_ROWS
from games.rules.infiltration.rules import Infiltration, InfiltrationOptions
from games.rules.infiltration.state import VARIANTS, State, Variant


class TunableRules(Infiltration):
    """The rules with any numbers. Seat 0 is Black."""

    def __init__(self, variant: Variant) -> None:
        self.variant = variant

    def setup(
        self, seats: int, options: InfiltrationOptions, context: Context
    ) -> Transition[State]:
        return Transition(State(self.variant, black=0))


def _rush(sight: Sight, prompt: Prompt, random: Random) -> Sequence[str]:
    """Moves the foremost spy forward, round its own traps and other spies, ignoring reports."""
    view, is_black = sight.view, sight.seat == sight.view["black"]
    if prompt.type != "move":
        return placing.place(view, prompt, random, is_black=is_black)
    moves = [move for move in prompt.offered if move[3:] not in view["traps"]] or [*prompt.offered]
    random.shuffle(moves)
    return [max(moves, key=lambda move: int(move[4]) * (1 if is_black else -1))]


def _rush_or_stay_home(sight: Sight, prompt: Prompt, random: Random) -> Sequence[str]:
    """Rushes as Black and stays at home as White, which gains nothing by rushing."""
    if prompt.type != "move" or sight.seat == sight.view["black"]:
        return _rush(sight, prompt, random)
    at_home = [move for move in prompt.offered if int(move[4]) not in TRAP_ROWS]
    return [random.choice(at_home or prompt.offered)]


RUSH = Bot(_rush)
RUSH_OR_STAY_HOME = Bot(_rush_or_stay_home)


def games_of(variant: Variant, black: Bot, white: Bot, games: int, first: int = 0) -> list[State]:
    seeds = range(first, first + games)
    return [play_out(TunableRules(variant), [black, white], {}, seed).state for seed in seeds]


def black_wins(states: Sequence[State]) -> list[bool]:
    return [state.ending is not None and state.ending.winner == state.black for state in states]


def pairs(variant: Variant, bot: Bot, other: Bot, count: int, first: int = 0) -> str:
    as_black = black_wins(games_of(variant, bot, other, count, first))
    as_white = [not won for won in black_wins(games_of(variant, other, bot, count, first))]
    both = list(map(all, zip(as_black, as_white, strict=True)))
    return (
        f"both games of a pair {share_with_margin(both)}, "
        f"as Black {share_with_margin(as_black)}, as White {share_with_margin(as_white)}"
    )


def between_experts(variant: Variant, games: int, first: int = 0) -> str:
    expert, thoughts = timed(BOTS["expert"])
    states = games_of(variant, expert, expert, games, first)
    endings = Counter(state.ending.reason for state in states if state.ending)
    return (
        f"Black wins {share_with_margin(black_wins(states))}, "
        f"median {median(len(state.moves_of(0)) for state in states):g} Black moves, "
        f"{dict(endings)}, longest thought {max(map(max, thoughts.values())):.0f} ms of CPU"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=up_to(100_000), default=400)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--variant", choices=VARIANTS, default="recon")
    parser.add_argument("--traps", type=up_to(2), nargs=4, help="try these counts in rows 3 to 6")
    parser.add_argument("--limit", type=up_to(200), help="try this many moves for Black")
    given = parser.parse_args()
    variant, run = VARIANTS[given.variant], (given.games, given.first_seed)
    variant = replace(variant, trap_counts=tuple(given.traps or variant.trap_counts))
    variant = replace(variant, move_limit=given.limit or variant.move_limit)
    print(variant)
    print(f"Between experts: {between_experts(variant, *run)}", flush=True)
    players = {str(level): bot for level, bot in BOTS.items()} | {
        "a blind rush": RUSH,
        "a rush that stays home as White": RUSH_OR_STAY_HOME,
    }
    for name, other in (
        ("expert", "a blind rush"),
        ("expert", "a rush that stays home as White"),
        ("expert", "normal"),
        ("normal", "easy"),
    ):
        figures = pairs(variant, players[name], players[other], *run)
        print(f"{name} beats {other}: {figures}", flush=True)


if __name__ == "__main__":
    main()
