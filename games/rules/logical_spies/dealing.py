"""Handing out identities, and dealing each round."""

from dataclasses import replace

from games.engine.chance import Chance
from games.engine.values import Transition, private, public
from games.rules.logical_spies.cards import SUITS
from games.rules.logical_spies.state import Place, Settings, State


def begin_game(seats: int, settings: Settings, chance: Chance) -> Transition[State]:
    suits = [chance.stream(suit).shuffled(cards) for suit, cards in SUITS.items()]
    identities = tuple(tuple(cards[seat] for cards in suits) for seat in range(seats))
    state = State(settings, identities, sightings=((),) * seats)
    told = tuple(
        private([seat], "identity_dealt", cards=list(cards))
        for seat, cards in enumerate(identities)
    )
    dealer = chance.stream("dealer").below(seats)
    return Transition(state, told).then(deal_round(state, dealer, chance))


def deal_round(state: State, dealer: int, chance: Chance) -> Transition[State]:
    number, order = state.round + 1, state.left_of(dealer)
    unexposed = [card for seat in range(state.seats) for card in state.hidden(seat)]
    pack = chance.stream(f"deal-{number}").shuffled(unexposed)
    piles = {seat: tuple(pack[first :: len(order)]) for first, seat in enumerate(order)}
    places = tuple(Place(piles.get(seat, ()), state.hidden(seat)) for seat in range(state.seats))
    dealt = replace(
        state,
        dealers=(*state.dealers, dealer),
        phase="countdown" if state.settings.racing else "orders",
        places=places,
        replay=None,
        unwatched_draws=0,
    )
    sizes = [len(place.pile) for place in places]
    return Transition(dealt, (public("round_started", round=number, dealer=dealer, piles=sizes),))
