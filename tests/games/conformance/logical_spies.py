"""What a viewer of Logical Spies cannot know: cards that they have not seen, and others' orders."""

from dataclasses import replace

from games.catalog import listing_of
from games.engine.chance import Chance
from games.engine.match import Match
from games.engine.steps import Move
from games.rules.logical_spies.cards import SUITS
from tests.games.conformance.secrecy import shuffled_among
from tests.games.conformance.walk import Entry

LISTING = listing_of("logical_spies")


def _swaps(state, events, viewer, random):
    known = {made.card for made in state.accusations}
    known |= {event.data.get("card") for event in events if event.reaches(viewer)}
    if viewer is not None:
        known |= {*state.identities[viewer], *(seen.card for seen in state.sightings[viewer])}
    unknown = [[card for card in cards if card not in known] for cards in SUITS.values()]
    pairs = (zip(cards, random.sample(cards, len(cards)), strict=True) for cards in unknown)
    return {old: new for suit in pairs for old, new in suit}


def _relabelled(value, swaps):
    if isinstance(value, dict):
        return {key: _relabelled(item, swaps) for key, item in value.items()}
    if isinstance(value, list):
        return [_relabelled(item, swaps) for item in value]
    return swaps.get(value, value)


def disguise(state, step, viewer, random):
    events = ()
    if step:
        _after, events = Match(LISTING.rules, state.seats, state).after(step, Chance(b""))
    codec = LISTING.rules.state_codec
    swaps = _swaps(state, events, viewer, random)
    state = codec.validate_python(_relabelled(codec.dump_python(state, mode="json"), swaps))
    if any(event.type == "server_searched" for event in events):
        return state, step
    for seat, place in enumerate(state.places):
        if place.route and seat != viewer:
            state = state.with_place(seat, route=place.route[::-1])
    if isinstance(step, Move) and state.phase == "orders" and step.seat != viewer:
        step = replace(step, choice=step.choice[::-1])
    return state, step


def reshuffle(label, cards, state, viewer, random):
    own = viewer if label in SUITS else None
    return shuffled_among(cards, [place for place in range(len(cards)) if place != own], random)


ENTRY = Entry(
    LISTING,
    ({"rounds": 2}, {"rounds": 2, "spying": "orders", "assist": True}),
    disguise,
    reshuffle,
    sampled_seats=((2, 3, 4, 5, 6), (2, 4, 6)),
)
