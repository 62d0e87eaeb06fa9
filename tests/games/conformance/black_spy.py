"""What a viewer of Black Spy cannot know: where the cards are that they have not seen."""

from dataclasses import replace

from games.catalog import listing_of
from games.engine.steps import Expiry, Move
from games.rules.black_spy.cards import STARRED, in_order
from tests.games.conformance.secrecy import shuffled_among
from tests.games.conformance.walk import Entry


def hidden_cards(deal, viewer):
    held = {card for seat, hand in enumerate(deal.hands) if seat != viewer for card in hand}
    in_transit = {card for cards in deal.given for card in cards} if deal.passing else set()
    return (held | in_transit) - set(() if viewer is None else deal.given[viewer])


def _bearing_on(deal, step, viewer):
    """The cards that a step shows, or that decide what it shows."""
    if step is None:
        return set()
    if not deal.passing:
        return set(deal.hands[deal.turn])
    if isinstance(step, Move) and sum(map(bool, deal.given)) < deal.seats - 1:
        return set()
    # The pass ends: the viewer sees what arrives, and everyone sees who has the starred card.
    telling = {seat for seat, hand in enumerate(deal.hands) if STARRED in hand}
    cards = {STARRED}
    if viewer is not None:
        giver = deal.giver_to(viewer)
        cards |= {*deal.given[giver], *deal.hands[giver]}
    if isinstance(step, Expiry):
        cards |= {card for seat in telling for card in deal.hands[seat]}
    return cards


def disguise(state, step, viewer, random):
    deal = state.deal
    hidden = in_order(hidden_cards(deal, viewer) - _bearing_on(deal, step, viewer))
    swaps = dict(zip(hidden, random.sample(hidden, len(hidden)), strict=True))

    def swapped(cards):
        return in_order(swaps.get(card, card) for card in cards)

    hands, given = (tuple(map(swapped, piles)) for piles in (deal.hands, deal.given))
    deal = replace(deal, hands=hands, given=given)
    if isinstance(step, Move):
        step = replace(step, choice=swapped(step.choice))
    return replace(state, deal=deal), step


def reshuffle(label, deck, state, viewer, random):
    if label == "dealer":
        return deck
    hidden = hidden_cards(state.deal, viewer)
    return shuffled_among(deck, [n for n, card in enumerate(deck) if card in hidden], random)


ENTRY = Entry(listing_of("black_spy"), ({"deals": 2},), disguise, reshuffle)
