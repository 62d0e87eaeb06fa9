from random import Random

import pytest
from django.core.cache import cache

from games.bots.base import Sight
from games.engine.values import Prompt
from games.tables import storage
from games.tables.api import learning
from games.tables.learning import mistakes, reviews
from tests.support.api import refusal
from tests.support.playing import play_on


def decisions(count):
    prompt = Prompt("p", "play", ("a", "b", "c"))
    return [mistakes.Decision(n, Sight(0, {"n": n}, []), prompt, "a") for n in range(count)]


def noisy(true_costs, noise):
    def appraise(sight, prompt, random):
        cost = true_costs.get(sight.view["n"], 0)
        return {each: random.gauss(cost * (each != "b"), noise) for each in prompt.offered}

    return appraise


def test_the_three_costliest_are_found_through_the_noise():
    appraise = noisy({3: 8, 10: 20, 17: 12, 30: 5}, noise=1)
    found = mistakes.costliest(decisions(40), appraise, Random(1))
    assert [(each.decision.move, each.better) for each in found] == [(10, "b"), (17, "b"), (3, "b")]
    assert [each.cost for each in found] == pytest.approx([20, 12, 8], abs=1.5)


def test_noise_is_seldom_taken_for_a_mistake():
    reviewed = [mistakes.costliest(decisions(40), noisy({}, 3), Random(n)) for n in range(100)]
    assert sum(map(bool, reviewed)) <= 10


def test_a_review_judges_what_the_seat_saw_and_is_the_same_each_time(seated, member, monkeypatch):
    (ada,) = seated(1, bots=["easy"] * 5, options={"deals": 1}, clock="untimed")
    assert refusal(ada.get("review")) == (409, "started")
    play_on(ada.table_id)
    assert refusal(member().at(ada.table_id).get("review")) == (403, "not_seated")

    case = reviews.cached_review_or_request(storage.load(ada.table_id), ada.person)
    judged, total = mistakes.decisions_in(case.game, case.seat, case.memory)
    frames = {f["move"]: f for n in (1, 51) for f in ada.look(f"replay?move={n}")["items"]}
    events = [{key: value for key, value in each.items() if key != "n"} for each in ada.events()]
    assert 0 < total == len(judged) < 10
    for decision in judged:
        before, played = frames[decision.move - 1], frames[decision.move]["events"][0]
        assert decision.sight == Sight(0, before["view"], events[: before["cursor"]])
        assert (played["seat"], played["card"]) == (0, decision.chosen)

    review = ada.look("review")
    assert learning.Review(**review).judged == total
    assert reviews.cached_review_or_request(storage.load(ada.table_id), ada.person) == review
    cache.clear()
    assert ada.look("review") == review

    monkeypatch.setattr(mistakes, "MOST_DECISIONS", 1)
    assert mistakes.decisions_in(case.game, case.seat, case.memory) == (judged[-1:], total)


def test_a_stand_ins_plays_are_not_the_players(seated):
    ada, _bob = seated(2, bots=["easy"] * 4, options={"deals": 1}, clock="untimed")
    ada.do("resign")
    play_on(ada.table_id)
    assert ada.look("review") == {"choices": 0, "judged": 0, "mistakes": []}


def test_a_game_need_not_have_a_review(seated):
    ada, _bob = seated(2, game="infiltration")
    ada.do("resign")
    assert refusal(ada.get("review")) == (409, "no_review")
