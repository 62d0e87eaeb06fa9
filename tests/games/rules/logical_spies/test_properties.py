from collections import Counter
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.bots.logical_spies.tracking import Tracker
from games.rules.logical_spies.cards import SUITS
from games.rules.logical_spies.deduction import odds
from tests.games.conformance.logical_spies import ENTRY
from tests.games.conformance.walk import walk
from tests.games.rules.logical_spies.script import Script, cards_of

COUNTRIES = SUITS["country"]
seeded = settings(derandomize=True, deadline=None, database=None)


def assisted_walk(seed):
    options = {"assist": True, "rounds": 3, "spying": ("race", "orders")[seed % 2]}
    return walk(ENTRY, 2 + seed % 5, options, seed, expiry_share=0.03)


def proofs_in(view):
    return {(seat, card): p for card, row in view["known"].items() for seat, p in enumerate(row)}


@pytest.mark.parametrize("seed", range(20))
def test_the_sheet_never_marks_a_false_square(seed):
    game = assisted_walk(seed)
    for number, moment in enumerate(game.moments):
        identities = moment.after.state.identities
        view = moment.after.view(game.viewers[number % len(game.viewers)])
        for (seat, card), proof in proofs_in(view).items():
            assert proof == "." or proof.isupper() == (card in identities[seat])


@pytest.mark.parametrize("seed", range(10))
def test_the_sheet_follows_exactly_the_cards_that_the_seats_own_events_let_it(seed):
    game, followed = assisted_walk(seed), set()
    tracker = Tracker(0, (), None, forgets=False)
    for moment in game.moments:
        tracker.watch({"type": e.type, **e.data} for e in moment.events if e.reaches(0))
        view = moment.after.view(0)
        public = {*view["identity"], *(card for cards in view["exposed"] for card in cards)}
        on_sheet = {cell for cell, proof in proofs_in(view).items() if proof == "F"}
        assert on_sheet == {(s, card) for card, s in tracker.holders.items() if card not in public}
        followed |= on_sheet
    assert followed


@seeded
@given(st.permutations(COUNTRIES), st.integers(2, 4), st.data())
def test_the_odds_are_those_of_counting_every_deal(truth, seats, data):
    cells = [(seat, card) for seat in range(seats) for card in COUNTRIES]
    told = [cell for cell in cells if data.draw(st.booleans())]
    holders = {card: seat for seat, card in told if truth[seat] == card and seat % 2}
    denied = {(seat, card) for seat, card in told if truth[seat] != card}
    deals = [
        set(enumerate(deal))
        for deal in permutations(COUNTRIES, seats)
        if all(deal[seat] == card for card, seat in holders.items())
    ]
    deals = [deal for deal in deals if not deal & denied]
    shares = odds(seats, holders, denied)
    assert [shares[cell] for cell in cells] == [
        sum(cell in deal for deal in deals) / len(deals) for cell in cells
    ]


@seeded
@given(st.integers(2, 6), st.randoms(use_true_random=False))
def test_the_servers_search_ends_from_any_piles_under_any_orders(seats, random):
    pack = [card for seat in range(seats) for card in cards_of(seat)[: random.randint(1, 4)]]
    piles = [[] for _seat in range(seats)]
    for card in random.sample(pack, len(pack)):
        random.choice(piles).append(card)
    game = Script(seats, piles, spying="orders")
    for seat in range(seats):
        game.move(seat, *random.sample(game.prompt(seat).offered, seats - 1))
    assert (game.view()["phase"], game.view()["missing"]) == ("accuse", [0] * seats)
    draws = Counter((errand.seat, errand.card) for errand in game.match.state.replay.errands)
    assert set(draws.values()) == {1}
