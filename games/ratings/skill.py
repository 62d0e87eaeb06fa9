"""The arithmetic of ratings. docs/ratings.md explains it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import log, sqrt
from statistics import fmean

from openskill.models import BradleyTerryFull

# Plackett-Luce, the library's default, marks down players who tie.
_MODEL = BradleyTerryFull()
ESTABLISHED_AFTER = 10
# After this many recent meetings for each opponent at the table, a game counts for half.
_HALVING_MEETINGS = 3


@dataclass(frozen=True)
class Skill:
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def shown(self) -> int:
        return round(1500 + 30 * (self.mu - _MODEL.mu))

    def towards(self, other: "Skill", share: float) -> "Skill":
        mu, sigma = other.mu - self.mu, other.sigma - self.sigma
        return Skill(self.mu + share * mu, self.sigma + share * sigma)


@dataclass(frozen=True)
class Entrant:
    skill: Skill
    rank: int
    side: str = ""
    left: bool = False


def weight_of(meetings: Sequence[float]) -> float:
    """How much a game counts, given how often one has lately met each of its other players."""
    return 1 / (1 + (fmean(meetings) / len(meetings) / _HALVING_MEETINGS) ** 2)


def after_placings(entrants: Sequence[Entrant]) -> list[Skill]:
    return _rate([entrant.skill for entrant in entrants], [entrant.rank for entrant in entrants])


def after_sides(
    entrants: Sequence[Entrant], winner: str | None, chances: Mapping[str, float]
) -> list[Skill]:
    """The skills after a game between two sides. No winner means a draw.

    `chances` is how often each side wins between equals.
    """
    sides = {side: [each for each in entrants if each.side == side] for side in sorted(chances)}
    skills = []
    for entrant in entrants:
        (other,) = (side for side in sides if side != entrant.side)
        lost = entrant.left or winner == other
        ranks = [2, 1] if lost else [1, 2] if winner else [1, 1]
        mates = sides[entrant.side]
        skill = _as_one_of(entrant.skill, mates, sides[other], ranks, chances[entrant.side])
        deserted = not entrant.left and any(mate.left for mate in mates)
        skills.append(entrant.skill if deserted and skill.mu < entrant.skill.mu else skill)
    return skills


def _as_one_of(
    own: Skill,
    mates: Sequence[Entrant],
    enemies: Sequence[Entrant],
    ranks: list[int],
    chance: float,
) -> Skill:
    """Rates one member of a side. Each side is averaged, since the library would add it up."""
    side, other = _average(mates), _average(enemies)
    scale = sqrt(side.sigma**2 + other.sigma**2 + 2 * _MODEL.beta**2)
    side = replace(side, mu=side.mu + scale * log(chance / (1 - chance)))
    rated, _other = _rate([side, other], ranks, drift=0)
    # What is learnt of the average falls most on those of whom least was known.
    share = (own.sigma / side.sigma / len(mates)) ** 2
    variance = own.sigma**2 * (1 - share * (1 - (rated.sigma / side.sigma) ** 2))
    return Skill(own.mu + (rated.mu - side.mu) * share * len(mates), sqrt(variance + _MODEL.tau**2))


def _average(entrants: Sequence[Entrant]) -> Skill:
    spread = sqrt(sum(entrant.skill.sigma**2 for entrant in entrants)) / len(entrants)
    return Skill(fmean(entrant.skill.mu for entrant in entrants), spread)


def _rate(
    skills: Sequence[Skill], ranks: Sequence[float], drift: float = _MODEL.tau
) -> list[Skill]:
    teams = [[_MODEL.rating(skill.mu, skill.sigma)] for skill in skills]
    return [Skill(t[0].mu, t[0].sigma) for t in _MODEL.rate(teams, ranks=list(ranks), tau=drift)]
