"""Seeded random play, with seats moving in any order and timers running out at any time."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from games.catalog import Listing
from games.engine.chance import Chance
from games.engine.match import Match
from games.engine.steps import Expiry, GameStep, Move, Start
from games.engine.values import Event, Json

_MOST_STEPS = 20_000


@dataclass(frozen=True)
class Entry:
    """What the conformance suite needs to know about a game."""

    listing: Listing
    # Between them, short games that reach every phase. Each is played at every seat count,
    # unless `sampled_seats` gives it only some.
    options: tuple[Json, ...]
    # (state, step, viewer, random) -> (state, step), changed only in what the viewer cannot know
    # even after that step. With no step, everything hidden from the viewer now may change.
    disguise: Callable
    # (stream's label, shuffled items, state that followed, viewer, random) -> another order of
    # the items that the viewer could not tell from this one.
    reshuffle: Callable
    sampled_seats: tuple[tuple[int, ...], ...] | None = None


@dataclass(frozen=True)
class Moment:
    before: Match | None
    step: GameStep
    after: Match
    events: tuple[Event, ...]


@dataclass(frozen=True)
class Walk:
    entry: Entry
    seats: int
    options: Json
    chance: Chance
    moments: list[Moment]

    @property
    def rules(self):
        return self.entry.listing.rules

    @property
    def viewers(self):
        return [None, *range(self.seats)]


def seed_of(number):
    return f"{number:064x}"


def standing_prompts(match):
    return [(seat, prompt) for seat in range(match.seats) for prompt in match.prompts(seat)]


def walk(entry, seats, options, seed, expiry_share=0.12):
    random, chance = Random(seed), Chance.mixed(seed_of(seed), ["entropy"])
    match, events = Match.start(entry.listing.rules, seats, options, chance)
    moments = [Moment(None, Start(), match, events)]
    while not match.over:
        assert len(moments) < _MOST_STEPS, "the game does not end"
        now = moments[-1].step.at + random.randrange(500)
        step = _random_step(match, now, random, expiry_share)
        moments.append(Moment(match, step, *match.after(step, chance)))
        match = moments[-1].after
    return Walk(entry, seats, options, chance, moments)


def _random_step(match, now, random, expiry_share):
    prompts = standing_prompts(match)
    assert match.timers(), "with no timer, an absent player would hold the game up for ever"
    if not prompts or random.random() < expiry_share:
        return Expiry(now, random.choice(match.timers()).key)
    seat, prompt = random.choice(prompts)
    choice = tuple(random.sample(prompt.offered, prompt.choose))
    return Move(max(now, prompt.not_before), seat, prompt.key, choice)
