from dataclasses import replace
from random import Random

import numpy as np
import pytest

from games.bots.base import Sight
from games.bots.black_spy import BOTS
from games.bots.black_spy.expert import appraise
from games.bots.black_spy.knowledge import Knowledge
from games.bots.black_spy.search import policy, sampling
from games.bots.black_spy.search.card_arrays import NUMBER, numbers
from games.bots.black_spy.search.playout import NOBODY, Playout
from games.bots.black_spy.search.stakes import losses
from games.bots.selfplay import play_out
from games.engine.values import Prompt
from games.rules.black_spy.cards import DECK, colour, is_black, rank
from games.rules.black_spy.state import ScoredDeal
from tests.games.rules.black_spy.positions import RULES, answer, dealt, play, position

SEATS = range(3, 7)


def _turn(match, events):
    seat = match.state.deal.turn
    return Sight(seat, match.view(seat), events), match.prompts(seat)[0]


def _after_random_plays(seats, plays):
    match, _events = dealt(seats, deals=1)
    random, events = Random(plays), []
    for seat in range(seats):
        match, _events = answer(match, seat, *random.sample(match.prompts(seat)[0].offered, 3))
    for _play in range(plays):
        seat = match.state.deal.turn
        card = random.choice(match.prompts(seat)[0].offered)
        match, _events = answer(match, seat, card)
        events.append({"type": "card_played", "seat": seat, "card": card})
    return match, events


def _ending(hands, trick="", blacks_to=(0, 1, 2), totals=(0, 0, 0)):
    """Three seats, and seat 0 leads. The other cards have gone in tricks of one colour."""
    gone = [card for card in reversed(DECK) if card not in " ".join(hands).split()]
    taken, events = [(), (), ()], []
    for number in range(len(gone) // 3):
        cards = gone[3 * number : 3 * number + 3]
        assert len(set(map(colour, cards))) == 1
        taker = blacks_to[number % len(blacks_to)] if is_black(cards[0]) else 1
        taken[taker] += tuple(cards)
        events += [{"seat": (taker + n) % 3, "card": card} for n, card in enumerate(cards)]
    match = position(*hands, taken=tuple(taken), scorepad=(ScoredDeal(0, "left", totals, None),))
    match, _events = play(match, *trick.split())
    events += match.view(0)["trick"]
    return _turn(match, [{"type": "card_played", **event} for event in events])


def _choices(level, sight, prompt):
    return {card for seed in range(3) for card in BOTS[level].choose(sight, prompt, Random(seed))}


def _take_or_duck(black, **history):
    """Seat 2 takes the last black card with red 10, or leaves it to seat 0 with blue 9."""
    hands = ["red-9 green-2 yellow-3", f"{black} blue-2 yellow-2", "red-10 blue-9 green-1"]
    return _ending(hands, f"red-9 {black}", **history)


def test_it_takes_a_spy_only_to_stop_the_all_black_deal():
    assert _choices("expert", *_take_or_duck("black-7a")) == {"blue-9"}
    threatened = _take_or_duck("black-7a", blacks_to=[0])
    assert _choices("normal", *threatened) == {"blue-9"}
    assert _choices("expert", *threatened) == {"red-10"}
    assert appraise(*threatened, Random(0)) == {"red-10": 10, "blue-9": 60}


def test_it_goes_for_the_all_black_deal_only_while_it_can_be_had():
    hands = [
        "black-11 black-10 black-9 green-1",
        "black-2 green-5 red-2 red-3",
        "blue-2 blue-3 yellow-2 yellow-3",
    ]
    alone = _ending(hands, blacks_to=[0])
    assert _choices("expert", *_ending(hands)) == {"green-1"}
    assert all(map(is_black, _choices("expert", *alone)))


def test_it_keeps_a_hand_that_can_take_every_black_card():
    high = [card for card in DECK if rank(card) >= (8 if is_black(card) else 11)]
    hand = (*high, "black-7a", "black-7b", "red-10", "blue-10", "red-2", "blue-3", "green-2")
    sight = Sight(0, dealt(4)[0].view(0) | {"hand": hand}, [])
    assert _choices("expert", sight, Prompt("p", "pass", hand, 3)) == {"red-2", "blue-3", "green-2"}


@pytest.mark.parametrize(("behind", "card"), [(5, "red-10"), (-5, "blue-9")])
def test_it_pays_a_point_to_keep_the_game_going_only_when_it_is_behind(behind, card):
    points = _take_or_duck("black-1")[0].view["points"]
    so_far = (199, 100, 100 + behind)
    totals = tuple(total - taken for total, taken in zip(so_far, points, strict=True))
    assert _choices("expert", *_take_or_duck("black-1", totals=totals)) == {card}


def test_a_point_weighs_more_in_the_last_deal_allowed():
    def cost_of_falling_behind(deal_limit):
        view = dealt(3, deals=deal_limit)[0].view(0)
        ahead, behind = losses(Knowledge(0, view, [], []), np.array([[14, 15, 31], [16, 15, 29]]))
        return behind - ahead

    assert cost_of_falling_behind(1) > 50 > cost_of_falling_behind(2) > cost_of_falling_behind(9)


def test_imagined_rivals_stop_a_sweep_that_they_see_coming():
    hands = ["red-9 green-2 yellow-3", "black-7a blue-2 yellow-2", "red-10 blue-9 green-1"]
    known = Knowledge.of(_ending(hands, blacks_to=[0])[0])
    playout = Playout(known, np.array([[numbers(hand.split()) for hand in hands]]), np.array([0]))
    playout.play(numbers(["red-9"]))
    playout.play(numbers(["black-7a"]))
    assert list(playout.scores()[0] - known.view["points"]) == [0, 0, 10]


@pytest.mark.parametrize("seats", SEATS)
@pytest.mark.parametrize("plays", [1, 22, 41, 53])
def test_imagined_deals_fit_what_it_passed_and_who_failed_to_follow(seats, plays):
    match, events = _after_random_plays(seats, plays)
    deal, random = match.state.deal, np.random.default_rng(0)
    known = Knowledge.of(_turn(match, events)[0])
    failures = [
        (event["seat"], led)
        for place, event in enumerate(events)
        if colour(led := events[place - place % seats]["card"]) != colour(event["card"])
        and rank(led) != rank(event["card"])
    ]
    assert failures or plays < 41
    for imagined in sampling.deals(known, sampling.likelihoods(known, random), 40, random):
        hands = [{DECK[n] for n in row[: len(deal.hands[s])]} for s, row in enumerate(imagined)]
        assert set().union(*hands) == set().union(*deal.hands)
        assert hands[deal.turn] == set(deal.hands[deal.turn])
        receiver = deal.receiver_from(deal.turn)
        assert set(deal.given[deal.turn]) & set(deal.hands[receiver]) <= hands[receiver]
        for seat, led in failures:
            assert not [c for c in hands[seat] if colour(c) == colour(led) or rank(c) == rank(led)]


def test_it_doubts_that_a_seat_holds_a_spy_that_it_could_have_shed():
    plays = [(0, "black-9"), (1, "black-1")]
    view = _after_random_plays(4, 0)[0].view(2) | {"given": [], "hand": DECK[:15]}
    view |= {"trick": [{"seat": seat, "card": card} for seat, card in plays]}
    fits = sampling.likelihoods(Knowledge.of(Sight(2, view, [])), np.random.default_rng(0))
    assert fits[1, NUMBER["black-7a"]] < -1 < fits[1, NUMBER["green-4"]]


@pytest.mark.parametrize("seats", SEATS)
def test_a_playout_keeps_the_rules_and_scores_as_they_do(seats):
    match, events = _after_random_plays(seats, 0)
    hands = np.array([[numbers(hand) for hand in match.state.deal.hands]])
    start = Knowledge.of(_turn(match, events)[0]), hands, np.array([NOBODY])
    playout = Playout(*start)
    while not match.over:
        turn = playout.turn()
        priced = policy.prices(turn)[0]
        legal = {DECK[number] for number in turn.cards[0, np.isfinite(priced)]}
        assert legal == set(match.prompts(match.state.deal.turn)[0].offered)
        playout.play(turn.cards[:, priced.argmin()])
        match, _events = play(match, DECK[turn.cards[0, priced.argmin()]])
    assert tuple(Playout(*start).scores()[0]) == match.state.totals


def test_an_appraisal_covers_each_offered_card_and_follows_from_its_seed():
    sight, prompt = _turn(*_after_random_plays(4, 20))
    costs = appraise(sight, prompt, Random(1))
    assert tuple(costs) == prompt.offered
    assert costs == appraise(sight, prompt, Random(1)) != appraise(sight, prompt, Random(2))
    with pytest.raises(ValueError, match="only a play"):
        appraise(sight, replace(prompt, type="pass"), Random(1))


def test_it_plays_on_when_other_events_have_crowded_the_deal_out_of_its_memory():
    forgetful = replace(BOTS["expert"], memory=7)
    assert play_out(RULES, [forgetful, *[BOTS["easy"]] * 4], {"deals": 1}, 0).over
