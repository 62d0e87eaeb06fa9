"""Positions of Black Spy, built by hand or dealt from a seed."""

from games.engine.chance import Chance
from games.engine.match import Match
from games.engine.steps import Expiry, Move
from games.rules.black_spy.cards import DECK
from games.rules.black_spy.rules import BlackSpy
from games.rules.black_spy.state import Deal, State

RULES = BlackSpy()
CHANCE = Chance(b"positions")
BLACKS = tuple(card for card in DECK if card.startswith("black"))


def dealt(seats, chance=CHANCE, **options):
    return Match.start(RULES, seats, options, chance)


def position(*hands, taken=None, first_trick=False, scorepad=(), deals=None):
    """Builds a position with seat 0 to lead. Hands are card ids with spaces between."""
    seats = len(hands)
    earlier = () if first_trick else ("yellow-1",) * seats
    deal = Deal(
        number=len(scorepad) + 1,
        dealer=0,
        hands=tuple(tuple(hand.split()) for hand in hands),
        given=(("yellow-1",) * 3,) * seats,
        taken=taken or (earlier, *[()] * (seats - 1)),
        leader=0,
    )
    return Match(RULES, seats, State(deals, deal, scorepad))


def answer(match, seat, *cards):
    return match.after(Move(0, seat, match.prompts(seat)[0].key, cards), CHANCE)


def play(match, *cards):
    events = ()
    for card in cards:
        match, events = answer(match, match.state.deal.turn, card)
    return match, events


def time_out(match):
    return match.after(Expiry(0, match.timers()[0].key), CHANCE)


def data_of(events, kind):
    return [event.data for event in events if event.type == kind]
