"""Play seeded games of Logical Spies in memory, and measure the bots.

python -m benchmarks.logical_spies_games [--games 1000]
"""

import argparse
from collections.abc import Sequence
from random import Random

from benchmarks.figures import mean_with_margin, share_with_margin
from games.bots.base import Bot, Sight, choose_at_random
from games.bots.logical_spies import BOTS, bot_with
from games.bots.logical_spies.player import Mind
from games.bots.selfplay import play_out
from games.engine.values import Prompt
from games.rules.logical_spies.accusing import STOP
from games.rules.logical_spies.rules import LogicalSpies

RULES = LogicalSpies()


def _accuse_at_random(sight: Sight, prompt: Prompt, random: Random) -> Sequence[str]:
    """It wastes no turn: it never stops, names its own card, or repeats a false accusation."""
    if prompt.type != "accuse":
        return choose_at_random(sight, prompt, random)
    view = sight.view
    wasted = {f"{seat}:{card}" for seat, cards in enumerate(view["denied"]) for card in cards}
    wasted |= {f"{seat}:{card}" for seat in range(len(view["piles"])) for card in view["identity"]}
    return [random.choice([each for each in prompt.offered if each not in {STOP, *wasted}])]


RANDOM_ACCUSER = Bot(_accuse_at_random)


def wins(bot: Bot, opponent: Bot, seats: int, games: int, spying: str) -> list[bool]:
    """One bot against a table of opponents, moving round the seats. A shared win is not one."""
    won = []
    for seed in range(games):
        bots = [bot if seat == seed % seats else opponent for seat in range(seats)]
        outcome = play_out(RULES, bots, {"spying": spying}, seed, racing=True).outcome()
        assert outcome is not None
        won.append(outcome.ranks[seed % seats] == 1 and outcome.ranks.count(1) == 1)
    return won


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    games = parser.parse_args().games
    for spying in ("race", "orders"):
        for seats in (2, 6):
            won = wins(BOTS["expert"], RANDOM_ACCUSER, seats, games, spying)
            print(f"{spying}, {seats} seats: expert beats random accusers {share_with_margin(won)}")
    players = {str(level): bot for level, bot in BOTS.items()} | {
        "unrouted": bot_with(Mind(follows=None))
    }
    for name, other in (("normal", "easy"), ("expert", "normal"), ("expert", "unrouted")):
        won = wins(players[name], players[other], 4, games, "race")
        print(f"race, 4 seats: {name} beats three {other} {share_with_margin(won)}")
    for seats in (2, 4, 6):
        bots = [BOTS["normal"]] * seats
        played = (play_out(RULES, bots, {}, seed, racing=True) for seed in range(games // 10 + 2))
        rounds = mean_with_margin([match.state.round for match in played])
        print(f"race, {seats} seats: games of normal bots last {rounds} rounds")


if __name__ == "__main__":
    main()
