"""How long games of Logical Spies last, and two opponents for `spyhub arena`.

python -m benchmarks.logical_spies_games [--games 102]
"""

import argparse
from collections.abc import Sequence
from random import Random

from benchmarks.figures import mean_with_margin
from games.bots.base import Bot, Sight, choose_at_random
from games.bots.logical_spies import BOTS, bot_with
from games.bots.logical_spies.player import Strategy
from games.bots.selfplay import play_out
from games.engine.values import Prompt
from games.rules.logical_spies.accusing import STOP
from games.rules.logical_spies.rules import LogicalSpies

RULES = LogicalSpies()


def _accuse_at_random(sight: Sight, prompt: Prompt, random: Random) -> Sequence[str]:
    """Plays at random, but never stops, names its own card, or repeats a false accusation."""
    if prompt.type != "accuse":
        return choose_at_random(sight, prompt, random)
    view = sight.view
    wasted = {f"{seat}:{card}" for seat, cards in enumerate(view["denied"]) for card in cards}
    wasted |= {f"{seat}:{card}" for seat in range(len(view["piles"])) for card in view["identity"]}
    return [random.choice([each for each in prompt.offered if each not in {STOP, *wasted}])]


RANDOM_ACCUSER = Bot(_accuse_at_random)
# Follows every card, as the expert does, but chooses its piles at random.
UNROUTED = bot_with(Strategy(follows=None))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=102)
    games = parser.parse_args().games
    for seats in (2, 4, 6):
        bots = [BOTS["normal"]] * seats
        played = (play_out(RULES, bots, {}, seed, racing=True) for seed in range(games))
        rounds = mean_with_margin([match.state.round for match in played])
        print(f"race, {seats} seats: games of normal bots last {rounds} rounds")


if __name__ == "__main__":
    main()
