"""Play seeded games of Ambassadors, Diplomats and Spies in memory, and measure the bots.

python -m benchmarks.ambassadors_games [--games 800]
"""

import argparse
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from random import Random

from benchmarks.figures import share_with_margin
from games.bots.ambassadors import BOTS
from games.bots.base import RANDOM, Bot, Level, Sight
from games.bots.selfplay import play_out
from games.engine.values import Prompt
from games.rules.ambassadors.rules import Ambassadors
from games.rules.ambassadors.state import State

RULES = Ambassadors()


def by_side(ambassador: Bot, spy: Bot) -> Bot:
    """Plays as one bot or the other, according to the role that it is dealt."""

    def choose(sight: Sight, prompt: Prompt, random: Random) -> Sequence[str]:
        bot = spy if sight.view["role"] == "spy" else ambassador
        remembered = sight.events[-bot.memory :] if bot.memory else []
        return bot.choose(replace(sight, events=remembered), prompt, random)

    return Bot(choose, max(ambassador.memory, spy.memory))


def full_games(bots: Sequence[Bot], games: int, lineup: str = "classic") -> list[State]:
    options = {"lineup": lineup}
    return [play_out(RULES, bots, options, seed, racing=True).state for seed in range(games)]


@cache
def contest(ambassadors: Level, spies: Level, players: int, games: int) -> list[State]:
    return full_games([by_side(BOTS[ambassadors], BOTS[spies])] * players, games)


def spy_wins(states: Sequence[State]) -> list[bool]:
    return [state.reason == "spies_outnumber" for state in states]


def short_days(states: Sequence[State]) -> list[bool]:
    """Returns, for each day, whether it ended within three accusations."""
    return [len(day.trials) <= 3 for state in states for day in state.rounds if day.trials]


def _compare_levels(players: int, games: int) -> None:
    print(f"{players} players, classic line-up, {games} games each. The Spies win:")
    for level in BOTS:
        against = share_with_margin(spy_wins(contest(level, "normal", players, games)))
        playing = share_with_margin(spy_wins(contest("normal", level, players, games)))
        print(f"  {level} side v normal Spies {against}; {level} Spies v normal side {playing}")
    days = short_days(contest("normal", "normal", players, games))
    print(f"  Normal bots end {share_with_margin(days)} of days within three accusations.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=800, help="at 7 players; fewer at more")
    games = parser.parse_args().games
    _compare_levels(7, games)
    _compare_levels(12, max(games * 2 // 5, 1))
    print("Random play. The Spies win:")
    for players, count in ((7, games), (12, max(games // 2, 1)), (24, max(games // 5, 1))):
        shares = (
            f"{lineup} {share_with_margin(spy_wins(full_games([RANDOM] * players, count, lineup)))}"
            for lineup in ("classic", "balanced")
        )
        print(f"  {players} players, {count} games each: {'; '.join(shares)}")


if __name__ == "__main__":
    main()
