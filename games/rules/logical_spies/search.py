"""The movements of a search, whoever makes them."""

from dataclasses import replace

from games.engine.values import Event, Transition, private, public
from games.rules.logical_spies.accusing import begin_turn
from games.rules.logical_spies.cards import Card
from games.rules.logical_spies.state import Sighting, State


def drawable(state: State, seat: int) -> list[int]:
    """The piles that a seat may draw from."""
    place = state.places[seat]
    if place.holding or not place.missing:
        return []
    if place.pile:
        return [seat]
    return [other for other in state.opponents(seat) if state.places[other].pile]


def draw(state: State, seat: int, pile: int) -> Transition[State]:
    *rest, card = state.places[pile].pile
    state = state.with_place(pile, pile=tuple(rest))
    events: tuple[Event, ...] = (
        public("drew", seat=seat, pile=pile),
        private([seat], "saw", card=card),
    )
    if card not in state.places[seat].missing:
        return Transition(_sighted(state, seat, card).with_place(seat, holding=card), events)
    missing = tuple(own for own in state.places[seat].missing if own != card)
    kept = public("kept", seat=seat, missing=len(missing))
    return Transition(state.with_place(seat, missing=missing), (*events, kept))


def _sighted(state: State, seat: int, card: Card) -> State:
    sightings = list(state.sightings)
    if all(sighting.card != card for sighting in sightings[seat]):
        sightings[seat] += (Sighting(card, state.round),)
    return replace(state, sightings=tuple(sightings))


def pass_on(state: State, seat: int, to: int) -> Transition[State]:
    card = state.places[seat].holding
    assert card is not None
    state = state.with_place(seat, holding=None).with_place(to, pile=(*state.places[to].pile, card))
    return Transition(state, (public("passed", seat=seat, to=to),))


def end_search(state: State) -> Transition[State]:
    """Ends the search, giving the cards that are left to the last searcher, whose they must be."""
    (last,) = state.searchers
    sizes = [len(place.pile) for place in state.places]
    places = tuple(replace(place, pile=(), missing=(), glimpsed=()) for place in state.places)
    state = replace(state, places=places)
    collected = Transition(state, (public("collected", seat=last, piles=sizes),))
    return collected.then(begin_turn(state, state.left_of(state.dealers[-1])[0]))
