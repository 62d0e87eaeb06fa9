"""The search as the server plays it: all of it under `orders`, and the rest of an overdue race."""

from dataclasses import replace
from itertools import cycle

from games.engine.values import Event, Transition, public
from games.rules.logical_spies import search
from games.rules.logical_spies.cards import Card
from games.rules.logical_spies.state import Errand, Replay, State


def give_route(state: State, seat: int, route: tuple[int, ...]) -> Transition[State]:
    state = state.with_place(seat, route=route)
    routed = Transition(state, (public("routed", seat=seat),))
    return routed if unrouted(state) else routed.then(play_search(state))


def unrouted(state: State) -> list[int]:
    return sorted(seat for seat in state.searchers if state.places[seat].route is None)


def play_search(state: State) -> Transition[State]:
    """Plays the search to its end for every seat.

    It always ends: a card's owner never rejects it, and nobody else draws it twice.
    """
    piles = tuple(len(place.pile) for place in state.places)
    missing = tuple(len(place.missing) for place in state.places)
    rejected: set[tuple[int, Card]] = set()
    errands: list[Errand] = []
    events: list[Event] = []
    for seat in cycle(state.searchers):
        if len(state.searchers) == 1:
            break
        if errand := _next_errand(state, seat, rejected):
            change = _run(state, errand)
            state = change.state
            errands.append(errand)
            events += change.events
            rejected.add((seat, errand.card))
    ending = search.end_search(replace(state, replay=Replay(piles, missing, tuple(errands))))
    collected, *following = ending.events
    played = (replace(e, data={**e.data, "by_server": True}) for e in (*events, collected))
    return Transition(ending.state, (public("server_searched"), *played, *following))


def _next_errand(state: State, seat: int, rejected: set[tuple[int, Card]]) -> Errand | None:
    place = state.places[seat]
    ranking = place.route or state.opponents(seat)
    card, source = place.holding, None
    if card is None:
        allowed = search.drawable(state, seat)
        tops = ((pile, state.places[pile].pile[-1]) for pile in (seat, *ranking) if pile in allowed)
        source, card = next((top for top in tops if (seat, top[1]) not in rejected), (None, None))
    if card is None:
        return None
    if card in place.missing:
        return Errand(seat, card, source, None)
    to = next(s for s in ranking if state.places[s].missing and (s, card) not in rejected)
    return Errand(seat, card, source, to)


def _run(state: State, errand: Errand) -> Transition[State]:
    change = Transition(state)
    if errand.pile is not None:
        change = search.draw(state, errand.seat, errand.pile)
    if errand.to is not None:
        change = change.then(search.pass_on(change.state, errand.seat, errand.to))
    return change
