"""How many games it takes for ratings to find the order of players whose strength is known.

python -m benchmarks.rating_accuracy [--runs 20]
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from math import exp, log
from random import Random
from statistics import correlation, fmean

from benchmarks.figures import up_to
from games.engine.outcome import ranks_by_lowest
from games.ratings.skill import Entrant, Skill, after_placings, after_sides, weight_of

_TARGET = 0.9
# Strength is spread as widely as the luck of one game: a player who is one standard deviation
# better than another finishes above them 76% of the time.
_LUCK = 1.0
_SPIES, _SPIES_CHANCE = 2, 0.4


def _ranks(values: Sequence[float]) -> tuple[int, ...]:
    return ranks_by_lowest([round(-value * 10**9) for value in values])


def _one_game(
    skills: list[Skill], strengths: list[float], teams: bool, random: Random
) -> list[Skill]:
    if not teams:
        ranks = _ranks([random.gauss(strength, _LUCK) for strength in strengths])
        return after_placings(list(map(Entrant, skills, ranks)))
    # 1.2 makes the logistic curve match the luck of the other games.
    edge = 1.2 * (fmean(strengths[:_SPIES]) - fmean(strengths[_SPIES:])) / _LUCK
    won = random.random() < 1 / (1 + exp(-edge - log(_SPIES_CHANCE / (1 - _SPIES_CHANCE))))
    sides = ["spies" if seat < _SPIES else "others" for seat in range(len(skills))]
    entrants = [Entrant(skill, 1, side) for skill, side in zip(skills, sides, strict=True)]
    chances = {"spies": _SPIES_CHANCE, "others": 1 - _SPIES_CHANCE}
    return after_sides(entrants, "spies" if won else "others", chances)


def correlations(
    players: int, seats: int, games_each: int, seed: int, teams: bool = False
) -> list[float]:
    """Returns Spearman's correlation of ratings with true strengths, after each round of games."""
    random = Random(seed)
    strengths = [random.gauss(0, 1) for _player in range(players)]
    skills, truth = [Skill()] * players, _ranks(strengths)
    met: Counter[tuple[int, int]] = Counter()
    found = []
    for _round in range(games_each):
        order = random.sample(range(players), players)
        for table in (order[first : first + seats] for first in range(0, players, seats)):
            earned = _one_game(
                [skills[p] for p in table], [strengths[p] for p in table], teams, random
            )
            for player, skill in zip(table, earned, strict=True):
                pairs = [(player, other) for other in table if other != player]
                skills[player] = skills[player].towards(skill, weight_of([met[p] for p in pairs]))
                met.update(pairs)
        found.append(correlation(truth, _ranks([skill.mu for skill in skills])))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=up_to(1000), default=20)
    runs = parser.parse_args().runs
    for seats, teams, most in ((2, False, 60), (4, False, 30), (6, False, 30), (7, True, 600)):
        trials = [correlations(84, seats, most, seed, teams) for seed in range(runs)]
        means = [fmean(each) for each in zip(*trials, strict=True)]
        games = next((n for n, mean in enumerate(means, start=1) if mean >= _TARGET), None)
        reached = f"{games} games each" if games else f"not reached: {means[-1]:.2f} after {most}"
        print(f"{seats} seats{', in two sides' * teams}: {reached}", flush=True)


if __name__ == "__main__":
    main()
