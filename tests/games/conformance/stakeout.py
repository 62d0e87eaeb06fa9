"""What a viewer of Stakeout cannot know: others' sides, and whether and what they have picked."""

from dataclasses import replace

from games.engine.steps import Move
from tests.games.conformance.secrecy import shuffled_among
from tests.games.conformance.walk import Entry
from tests.games.stakeout import LISTING, SIGNALS


def _strangers(state, viewer):
    return [seat for seat in range(len(state.sides)) if viewer not in state.knows_of(seat)]


def disguise(state, step, viewer, random):
    strangers = _strangers(state, viewer)

    def another(kind):
        picks = [str(random.randrange(len(state.sides)))]
        return tuple(random.sample(SIGNALS, 2) if kind.startswith("signal") else picks)

    # A move may be the last that the night waits for, so only then must all answers stay.
    answers = tuple(
        replace(answer, choice=another(answer.type)) if answer.seat in strangers else answer
        for answer in state.answers
        if isinstance(step, Move) or answer.seat not in strangers or random.random() < 0.5
    )
    if isinstance(step, Move) and state.phase == "night" and step.seat in strangers:
        step = replace(step, choice=another(step.prompt))
    sides = tuple(shuffled_among(state.sides, strangers, random))
    return replace(state, sides=sides, answers=answers), step


def reshuffle(label, sides, state, viewer, random):
    return shuffled_among(sides, _strangers(state, viewer), random)


ENTRY = Entry(LISTING, ({"rounds": 4}, {"rounds": 4, "moderated": True}), disguise, reshuffle)
