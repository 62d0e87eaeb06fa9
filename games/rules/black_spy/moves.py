"""The pass and the play, and all that follows from them."""

from collections.abc import Collection
from dataclasses import replace

from games.engine.chance import Chance
from games.engine.values import Transition, private, public
from games.rules.black_spy.cards import STARRED, Card, in_order
from games.rules.black_spy.dealing import deal_cards
from games.rules.black_spy.scoring import all_black_seat, deal_scores, points_in
from games.rules.black_spy.state import CardsBySeat, Play, ScoredDeal, State, Trick
from games.rules.black_spy.tricks import winning_place


def pass_cards(state: State, seat: int, cards: Collection[Card]) -> Transition[State]:
    deal, given = state.deal, in_order(cards)
    deal = replace(
        deal, hands=_without(deal.hands, seat, given), given=_adding(deal.given, seat, given)
    )
    passed = Transition(
        replace(state, deal=deal),
        (
            public("passed", seat=seat),
            private([seat], "cards_given", to=deal.receiver_from(seat), cards=list(given)),
        ),
    )
    return passed.then(_exchange(passed.state)) if all(deal.given) else passed


def play_card(state: State, seat: int, card: Card, chance: Chance) -> Transition[State]:
    deal = state.deal
    deal = replace(
        deal, hands=_without(deal.hands, seat, [card]), trick=(*deal.trick, Play(seat, card))
    )
    change = Transition(replace(state, deal=deal), (public("card_played", seat=seat, card=card),))
    if len(deal.trick) == deal.seats:
        change = change.then(_take_trick(change.state))
    if not any(deal.hands):
        change = change.then(_score_deal(change.state))
        change = change.then(_deal_again_unless_over(change.state, chance))
    return change


def _exchange(state: State) -> Transition[State]:
    deal = state.deal
    received = [deal.given[deal.giver_to(seat)] for seat in range(deal.seats)]
    hands = tuple(in_order(hand + cards) for hand, cards in zip(deal.hands, received, strict=True))
    leader = next(seat for seat, hand in enumerate(hands) if STARRED in hand)
    arrivals = (
        private([seat], "cards_received", giver=deal.giver_to(seat), cards=list(cards))
        for seat, cards in enumerate(received)
    )
    return Transition(
        replace(state, deal=replace(deal, hands=hands, leader=leader)),
        (*arrivals, public("play_started", leader=leader)),
    )


def _take_trick(state: State) -> Transition[State]:
    deal = state.deal
    cards = tuple(play.card for play in deal.trick)
    taker = deal.trick[winning_place(cards)].seat
    cleared = replace(deal, taken=_adding(deal.taken, taker, cards), leader=taker, trick=())
    return Transition(
        replace(state, deal=cleared, last_trick=Trick(deal.trick, taker)),
        (public("trick_taken", trick=deal.trick_number, seat=taker, points=points_in(cards)),),
    )


def _score_deal(state: State) -> Transition[State]:
    deal = state.deal
    line = ScoredDeal(
        deal.dealer, deal.direction, deal_scores(deal.taken), all_black_seat(deal.taken)
    )
    state = replace(state, scorepad=(*state.scorepad, line))
    scored = public(
        "deal_scored",
        deal=deal.number,
        scores=list(line.scores),
        totals=list(state.totals),
        all_black=line.all_black,
    )
    return Transition(state, (scored,))


def _deal_again_unless_over(state: State, chance: Chance) -> Transition[State]:
    last = state.deal
    if max(state.totals) >= state.end_value or last.number == state.deal_limit:
        return Transition(state)
    deal, events = deal_cards(last.number + 1, (last.dealer + 1) % last.seats, last.seats, chance)
    return Transition(replace(state, deal=deal), events)


def _without(piles: CardsBySeat, seat: int, cards: Collection[Card]) -> CardsBySeat:
    kept = tuple(card for card in piles[seat] if card not in cards)
    return (*piles[:seat], kept, *piles[seat + 1 :])


def _adding(piles: CardsBySeat, seat: int, cards: tuple[Card, ...]) -> CardsBySeat:
    return (*piles[:seat], piles[seat] + cards, *piles[seat + 1 :])
