"""Play seeded games of Black Spy in memory, and check that they add up.

python -m benchmarks.black_spy_games [--games 1000]
"""

import argparse

from benchmarks.figures import mean_with_margin
from games.bots.base import RANDOM, Bot
from games.bots.black_spy import BOTS
from games.bots.selfplay import play_out
from games.rules.black_spy.rules import BlackSpy
from games.rules.black_spy.state import State

RULES = BlackSpy()
END_VALUES = {3: 200, 4: 150, 5: 120, 6: 100}


def faults_in(state: State) -> list[str]:
    """Lists what is wrong with a finished full game's scorepad."""
    seats = state.deal.seats
    totals = [0] * seats
    faults = []
    for number, line in enumerate(state.scorepad, start=1):
        if max(totals) >= END_VALUES[seats]:
            faults.append(f"deal {number} was played after the game should have ended")
        if line.all_black is None:
            adds_up = sum(line.scores) == 60
        else:
            adds_up = list(line.scores) == [60 * (seat != line.all_black) for seat in range(seats)]
        if not adds_up:
            faults.append(f"deal {number} does not add up: {line.scores}")
        totals = [total + score for total, score in zip(totals, line.scores, strict=True)]
    if max(totals) < END_VALUES[seats]:
        faults.append("the game ended early")
    return faults


def full_games(bot: Bot, seats: int, games: int) -> list[State]:
    return [play_out(RULES, [bot] * seats, {}, seed).state for seed in range(games)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    games = parser.parse_args().games
    for seats in END_VALUES:
        states = full_games(RANDOM, seats, games)
        for seed, state in enumerate(states):
            if faults := faults_in(state):
                raise SystemExit(f"{seats} seats, seed {seed}: {'; '.join(faults)}")
        deals = [line for state in states for line in state.scorepad]
        sweeps = sum(line.all_black is not None for line in deals)
        lengths = [len(s.scorepad) for s in full_games(BOTS["normal"], seats, max(games // 10, 2))]
        print(
            f"{seats} seats: {games} random games ended, and all {len(deals)} deals add up "
            f"({sweeps} all-black). Games of normal bots last {mean_with_margin(lengths)} deals."
        )


if __name__ == "__main__":
    main()
