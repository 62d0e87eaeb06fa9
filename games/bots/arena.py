"""Seeded contests between bots, in memory, and what they show."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean, stdev
from typing import Any

from games.bots.base import Bot
from games.bots.selfplay import play_out
from games.engine.outcome import Outcome
from games.engine.rules import Rules
from games.engine.values import Json

# Student's t for 95%, by degrees of freedom from 1. Beyond these a short series is close enough.
_FIRST_T_VALUES = (12.706, 4.303, 3.182, 2.776, 2.571)


@dataclass(frozen=True)
class SampleMean:
    """A sample's mean, with its margin of error."""

    mean: float
    # Half of the 95% confidence interval.
    margin: float

    @classmethod
    def of(cls, values: Sequence[float]) -> "SampleMean":
        freedom = len(values) - 1
        if not freedom:
            return cls(values[0], math.inf)
        if freedom <= len(_FIRST_T_VALUES):
            t = _FIRST_T_VALUES[freedom - 1]
        else:
            t = 1.96 + 2.37 / freedom + 3.2 / freedom**2
        return cls(fmean(values), t * stdev(values) / math.sqrt(len(values)))


@dataclass(frozen=True)
class Game:
    seed: int
    # By seat.
    names: tuple[str, ...]
    outcome: Outcome

    def won_by(self, seat: int) -> bool:
        """Whether the seat won. A first place that is shared with a rival is no win."""
        ranks = self.outcome.ranks
        return ranks[seat] == 1 and (self.outcome.teams or ranks.count(1) == 1)


@dataclass(frozen=True)
class Contest:
    """A series of games between named bots, who take turns in each seat."""

    rules: Rules[Any, Any]
    options: Json
    bots: Mapping[str, Bot]
    # A name for each seat.
    lineup: tuple[str, ...]
    seeds: range
    # Whether each seed is played in every rotation of the line-up, or only in the next.
    duplicate: bool = True

    def schedule(self) -> list[tuple[int, tuple[str, ...]]]:
        turns = range(len(self.lineup))
        rotations = list(dict.fromkeys(self.lineup[-n:] + self.lineup[:-n] for n in turns))
        if self.duplicate:
            return [(seed, names) for seed in self.seeds for names in rotations]
        return [(seed, rotations[seed % len(rotations)]) for seed in self.seeds]

    def games(self) -> Iterator[Game]:
        for seed, names in self.schedule():
            bots = [self.bots[name] for name in names]
            outcome = play_out(self.rules, bots, self.options, seed, racing=True).outcome()
            assert outcome is not None, "only people can abandon a game"
            yield Game(seed, names, outcome)


@dataclass(frozen=True)
class BotStats:
    """One bot's mean wins and scores, by seed, as games that share a seed are not independent."""

    wins: dict[int, float]
    scores: dict[int, float]

    @classmethod
    def of(cls, name: str, games: Sequence[Game]) -> "BotStats":
        wins: dict[int, list[float]] = {}
        scores: dict[int, list[float]] = {}
        for game in games:
            for seat, rank in enumerate(game.outcome.ranks):
                if game.names[seat] == name and rank is not None:
                    wins.setdefault(game.seed, []).append(game.won_by(seat))
                    if game.outcome.scores:
                        scores.setdefault(game.seed, []).append(game.outcome.scores[seat])
        return cls(_means(wins), _means(scores))

    @property
    def win_share(self) -> SampleMean | None:
        """The share of its games that it won, or None if it only ever moderated."""
        return _estimate(list(self.wins.values()))

    @property
    def score(self) -> SampleMean | None:
        return _estimate(list(self.scores.values()))

    def lead_over(self, other: "BotStats") -> SampleMean | None:
        shared = [seed for seed in self.wins if seed in other.wins]
        return _estimate([self.wins[seed] - other.wins[seed] for seed in shared])


def _means(by_seed: Mapping[int, Sequence[float]]) -> dict[int, float]:
    return {seed: fmean(values) for seed, values in by_seed.items()}


def _estimate(values: Sequence[float]) -> SampleMean | None:
    return SampleMean.of(values) if values else None
