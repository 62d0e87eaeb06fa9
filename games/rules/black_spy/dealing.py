"""The draw for first dealer, and the deal."""

from games.engine.chance import Chance
from games.engine.high_card import draw_highest
from games.engine.values import Event, private, public
from games.rules.black_spy.cards import DECK, in_order, rank
from games.rules.black_spy.state import Deal


def draw_for_dealer(seats: int, chance: Chance) -> tuple[int, Event]:
    dealer, draws = draw_highest(range(seats), DECK, rank, chance.stream("dealer"))
    return dealer, public("dealer_drawn", draws=draws, dealer=dealer)


def deal_cards(
    number: int, dealer: int, seats: int, chance: Chance
) -> tuple[Deal, tuple[Event, ...]]:
    deck = chance.stream(f"deal-{number}").shuffled(DECK)
    hands = tuple(in_order(deck[(seat - dealer - 1) % seats :: seats]) for seat in range(seats))
    deal = Deal(number, dealer, hands, given=((),) * seats, taken=((),) * seats)
    return deal, (
        public("deal_started", deal=number, dealer=dealer, direction=deal.direction),
        *(private([seat], "hand_dealt", cards=list(hand)) for seat, hand in enumerate(hands)),
    )
