"""Points, and the end of the game."""

from dataclasses import replace

import pytest

from benchmarks.black_spy_games import faults_in, full_games
from games.bots.base import RANDOM
from games.rules.black_spy.cards import DECK
from games.rules.black_spy.scoring import deal_scores, points
from games.rules.black_spy.state import ScoredDeal
from tests.games.rules.black_spy.positions import BLACKS, play, position


def test_each_card_has_its_points():
    assert {card: points(card) for card in DECK if points(card)} == {
        **{f"black-{rank}": 1 for rank in range(1, 7)},
        **{f"black-7{letter}": 10 for letter in "abcdef"},
        **{"black-8": 2, "black-9": 3, "black-10": 4, "black-11": 5},
        **{f"{colour}-7": -5 for colour in ("blue", "yellow", "red", "green")},
    }


def test_all_sixteen_blacks_score_nothing_and_coloured_sevens_do_not_count():
    taken = [(*BLACKS, "red-7"), ("blue-7", "yellow-7", "green-7"), (), ()]
    assert deal_scores(taken) == (0, 60, 60, 60)


def test_sixty_points_without_all_sixteen_blacks_is_an_ordinary_deal():
    most = [card for card in BLACKS if card not in ("black-7a", "black-7b")]
    rest = ("black-7a", "black-7b", "blue-7")
    assert deal_scores([most, rest, ("red-7", "yellow-7", "green-7"), ()]) == (60, 15, -15, 0)


def _after_the_last_trick(totals, deals=None):
    """Seat 0 takes one more point, in the second deal."""
    cards = ["black-1", *(f"red-{rank}" for rank in range(2, len(totals) + 1))]
    scorepad = (ScoredDeal(0, "left", tuple(totals), None),)
    return play(position(*cards, scorepad=scorepad, deals=deals), *cards)[0]


@pytest.mark.parametrize(("seats", "end_value"), [(3, 200), (4, 150), (5, 120), (6, 100)])
def test_the_game_ends_after_the_deal_in_which_a_total_reaches_the_end_value(seats, end_value):
    others = [0] * (seats - 1)
    assert _after_the_last_trick([end_value - 2, *others]).outcome() is None
    assert _after_the_last_trick([end_value - 1, *others]).outcome().reason == "end_value"


def test_a_total_that_passes_the_end_value_during_a_deal_does_not_end_it():
    scorepad = (ScoredDeal(0, "left", (199, 0, 0), None),)
    match = position("black-1 red-7", "blue-2 blue-3", "green-2 green-3", scorepad=scorepad)
    match, _events = play(match, "black-1", "blue-2", "green-2", "red-7", "blue-3", "green-3")
    assert (match.outcome(), match.view(None)["totals"]) == (None, [195, 0, 0])


def test_at_the_deal_limit_the_lowest_total_wins_and_equal_totals_share_a_rank():
    assert _after_the_last_trick([9, -5, 10, 45], deals=2).outcome().as_json() == {
        "ranks": [2, 1, 2, 4],
        "scores": [10, -5, 10, 45],
        "reason": "deal_limit",
    }


def test_the_end_value_is_the_reason_when_the_limit_is_reached_too():
    assert _after_the_last_trick([199, 0, 0], deals=2).outcome().reason == "end_value"


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_random_full_games_end_and_every_deal_adds_up(seats):
    assert [faults_in(state) for state in full_games(RANDOM, seats, 8)] == [[]] * 8


def test_a_scorepad_that_is_wrong_would_be_noticed():
    [state] = full_games(RANDOM, 3, 1)
    wrong = replace(state, scorepad=(ScoredDeal(0, "left", (1, 2, 3), None),))
    assert faults_in(wrong) == ["deal 1 does not add up: (1, 2, 3)", "the game ended early"]
