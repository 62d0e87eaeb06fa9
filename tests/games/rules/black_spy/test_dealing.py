"""The deck, the draw for dealer, the deal and the pass."""

from collections import Counter
from dataclasses import replace

import pytest

from games.engine.chance import Chance
from games.rules.black_spy.cards import DECK, rank
from tests.games.rules.black_spy.positions import CHANCE, answer, data_of, dealt, time_out


def test_the_deck_has_five_colours_to_eleven_and_six_black_spies():
    colours = ("blue", "yellow", "red", "green", "black")
    plain = {f"{colour}-{number}" for colour in colours for number in range(1, 12)} - {"black-7"}
    assert sorted(DECK) == sorted(plain | {f"black-7{letter}" for letter in "abcdef"})


def test_the_highest_draw_deals_and_those_tied_for_it_draw_again():
    lengths = Counter()
    for seed in range(200):
        _match, events = dealt(6, Chance(bytes([seed])))
        [drawn] = data_of(events, "dealer_drawn")
        drawing = list(range(6))
        for draw in drawn["draws"]:
            assert len(drawing) > 1
            assert [card["seat"] for card in draw] == drawing
            highest = max(rank(card["card"]) for card in draw)
            drawing = [card["seat"] for card in draw if rank(card["card"]) == highest]
        assert drawing == [drawn["dealer"]]
        lengths[len(drawn["draws"])] += 1
    assert {1, 2, 3} <= set(lengths)


@pytest.mark.parametrize(("seats", "each"), [(3, 20), (4, 15), (5, 12), (6, 10)])
def test_all_cards_go_out_one_at_a_time_from_the_dealers_left(seats, each):
    match, _events = dealt(seats)
    hands, seat = [set() for _ in range(seats)], match.view(None)["dealer"]
    for card in CHANCE.stream("deal-1").shuffled(DECK):
        seat = (seat + 1) % seats
        hands[seat].add(card)
    assert [set(match.view(seat)["hand"]) for seat in range(seats)] == hands
    assert set(map(len, hands)) == {each}


@pytest.mark.parametrize(
    ("seats", "offsets"),
    [(3, [1, -1, 1, -1]), (4, [1, -1, 2, 1]), (5, [1, -1, 1, -1]), (6, [1, -1, 1, -1])],
)
def test_the_pass_changes_direction_with_each_deal(seats, offsets):
    first, _events = dealt(seats)
    for number, offset in enumerate(offsets, start=1):
        deal = replace(first.state.deal, number=number)
        match = replace(first, state=replace(first.state, deal=deal))
        for seat, hand in enumerate(deal.hands):
            match, _events = answer(match, seat, *hand[:3])
        for seat, hand in enumerate(deal.hands):
            expected = {*hand[3:], *deal.hands[(seat - offset) % seats][:3]}
            assert set(match.view(seat)["hand"]) == expected


def test_nothing_arrives_until_all_have_passed_and_then_the_red_1_leads():
    match, _events = dealt(3)
    hands = match.state.deal.hands
    holder = next(seat for seat, hand in enumerate(hands) if "red-1" in hand)
    receiver, third = (holder + 1) % 3, (holder + 2) % 3
    given = ["red-1", *[card for card in hands[holder] if card != "red-1"][:2]]
    match, _events = answer(match, holder, *given)
    match, _events = answer(match, receiver, *hands[receiver][:3])
    assert match.view(receiver)["received"] == []
    assert match.view(receiver)["hand"] == list(hands[receiver][3:])
    match, _events = answer(match, third, *hands[third][:3])
    assert set(match.view(receiver)["received"]) == set(given)
    assert match.view(None)["turn"] == receiver


def test_when_the_pass_times_out_the_slow_give_away_their_most_dangerous_cards():
    match, _events = dealt(3)
    hands = match.state.deal.hands
    match, _events = answer(match, 1, *hands[1][:3])
    match, events = time_out(match)
    assert data_of(events, "timed_out") == [{"seat": 0}, {"seat": 2}]
    assert match.view(1)["given"] == list(hands[1][:3])
    for seat in (0, 2):
        given = match.view(seat)["given"]
        dangerous = {card for card in hands[seat] if "black" in card and rank(card) >= 7}
        assert len(dangerous & set(given)) == min(3, len(dangerous)) > 0


def test_the_deal_moves_left():
    match, events = dealt(3, deals=4)
    starts = data_of(events, "deal_started")
    while len(starts) < 3:
        match, events = time_out(match)
        starts += data_of(events, "deal_started")
    assert [start["dealer"] for start in starts] == [
        (starts[0]["dealer"] + n) % 3 for n in range(3)
    ]
