"""What a viewer of Dead Drop cannot know: the parcels to come, and others' sealed bribes."""

from dataclasses import replace

from tests.example.dead_drop import LISTING, VALUES
from tests.games.conformance.secrecy import shuffled_among
from tests.games.conformance.walk import Entry


def disguise(state, step, viewer, random):
    # A step may open the bribes, and bring the next parcel up.
    to_come = range(state.opened + (2 if step else 1), len(VALUES))
    bribes = [
        (*paid[:-1], random.choice([*state.purse(seat), paid[-1]]))
        if len(paid) > state.opened and seat != viewer and not step
        else paid
        for seat, paid in enumerate(state.bribes)
    ]
    parcels = shuffled_among(state.parcels, to_come, random)
    return replace(state, parcels=tuple(parcels), bribes=tuple(bribes)), step


def reshuffle(label, parcels, state, viewer, random):
    return shuffled_among(parcels, range(1, len(VALUES)), random)


ENTRY = Entry(LISTING, ({},), disguise, reshuffle)
