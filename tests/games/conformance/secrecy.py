"""Plays each step again with its secrets changed, and compares what a viewer is shown."""

import json
from dataclasses import asdict, dataclass, replace
from random import Random
from types import SimpleNamespace

from games.engine.chance import Chance
from games.engine.match import Match


def shuffled_among(items, movable, random):
    """The items, with those at the movable places shuffled among themselves."""
    sources = dict(zip(movable, random.sample(movable, len(movable)), strict=True))
    return [items[sources.get(place, place)] for place in range(len(items))]


@dataclass(frozen=True)
class _Reshuffling(Chance):
    reshuffle: object

    def stream(self, label):
        real = super().stream(label)
        return SimpleNamespace(
            below=real.below, shuffled=lambda items: self.reshuffle(label, real.shuffled(items))
        )


def _shown(match, events, viewer):
    rounds = match.rules.rounds(match.state)
    prompts = match.prompts(viewer)
    return {
        "view": json.dumps(match.view(viewer)),
        "prompts": json.dumps([vars(prompt) for prompt in prompts]),
        "events": json.dumps([[e.type, e.data] for e in events if e.reaches(viewer)]),
        "timers": json.dumps([asdict(timer) for timer in match.timers()]),
        "rounds": json.dumps([line.as_json() for line in rounds]),
    }


def _twins(walk, moment, viewer, random):
    """Pairs of (match, events) that the viewer must not be able to tell apart."""
    entry, after = walk.entry, moment.after
    state, _step = entry.disguise(after.state, None, viewer, random)
    yield (after, ()), (replace(after, state=state), ())

    chance = _Reshuffling(
        walk.chance.key,
        lambda label, items: entry.reshuffle(label, items, after.state, viewer, random),
    )
    if moment.before is None:
        twin = Match.start(walk.rules, walk.seats, walk.options, chance)
    else:
        state, step = entry.disguise(moment.before.state, moment.step, viewer, random)
        twin = replace(moment.before, state=state).after(step, chance)
    yield (after, moment.events), twin


def leaks_in(walk):
    """Which parts of what a viewer is shown depend on something that they cannot know."""
    random, leaks, disguised = Random(0), set(), False
    for moment in walk.moments:
        # The end of a game may reveal anything.
        for viewer in () if moment.after.over else walk.viewers:
            for real, twin in _twins(walk, moment, viewer, random):
                disguised |= real[0] != twin[0]
                shown, other = _shown(*real, viewer), _shown(*twin, viewer)
                leaks |= {part for part in shown if shown[part] != other[part]}
    assert disguised, "the disguise changes nothing, so it proves nothing"
    return leaks
