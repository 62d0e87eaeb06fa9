"""Games of Logical Spies played move by move, from piles laid out by the test."""

from dataclasses import replace

from games.engine.chance import Chance
from games.engine.match import Match
from games.engine.steps import Expiry, Move
from games.rules.logical_spies.cards import SUITS
from games.rules.logical_spies.rules import LogicalSpies
from games.rules.logical_spies.state import Place

RULES = LogicalSpies()
CHANCE = Chance(b"script")


def cards_of(seat):
    """Returns a seat's secret cards: seat n holds the nth card of each suit."""
    return tuple(cards[seat] for cards in SUITS.values())


class Script:
    """Plays a game move by move, from given piles whose top cards come last.

    The last seat deals, so seat 0 is first in everything.
    """

    def __init__(self, seats, piles=None, bots=(), **options):
        match, _events = Match.start(RULES, seats, {"pace": 0} | options, CHANCE, bots)
        identities = tuple(map(cards_of, range(seats)))
        piles = piles or identities
        # A card that is in no pile has been found already.
        adrift = {card for pile in piles for card in pile}
        places = tuple(
            Place(tuple(pile), tuple(card for card in own if card in adrift))
            for pile, own in zip(piles, identities, strict=True)
        )
        state = replace(match.state, identities=identities, places=places, dealers=(seats - 1,))
        self.match, self.now, self.events = replace(match, state=state), 0, ()
        if state.phase == "countdown":
            self.expire()

    def view(self, viewer=None):
        return self.match.view(viewer)

    def prompt(self, seat):
        return next(iter(self.match.prompts(seat)), None)

    def take(self, step):
        self.match, self.events = self.match.after(step, CHANCE)
        return [event.type for event in self.events]

    def move(self, seat, *choice, key=None):
        return self.take(Move(self.now, seat, key or self.prompt(seat).key, (*map(str, choice),)))

    def expire(self):
        return self.take(Expiry(self.now, self.match.timers()[0].key))

    def to_accusations(self):
        while self.view()["phase"] != "accuse":
            self.expire()
        return self

    def expose(self, seat, target, count=4):
        for card in self.match.state.hidden(target)[:count]:
            self.move(seat, f"{target}:{card}")
