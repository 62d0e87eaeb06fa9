from fractions import Fraction

import pytest

from benchmarks.rating_accuracy import correlations
from games.ratings.points import match_points
from games.ratings.skill import Entrant, Skill, after_placings, after_sides, weight_of

EVEN = {"spies": 0.5, "town": 0.5}


def gains(skills):
    return [round(skill.mu - Skill().mu, 6) for skill in skills]


def two_against_five(*leavers):
    sides = ["spies"] * 2 + ["town"] * 5
    return [Entrant(Skill(), 1, side, seat in leavers) for seat, side in enumerate(sides)]


@pytest.mark.parametrize(
    ("ranks", "teams", "drawn", "points"),
    [
        ([1, 2], False, False, [100, 0]),
        ([1, 2, 2, 4], False, False, [100, 50, 50, 0]),
        ([2, 1, 4, 3], False, False, [Fraction(200, 3), 100, 0, Fraction(100, 3)]),
        ([1, 2, 2], True, False, [100, 0, 0]),
        ([1, 1, 2], True, True, [50, 50, 0]),
    ],
)
def test_match_points(ranks, teams, drawn, points):
    assert match_points(ranks, teams=teams, drawn=drawn) == points


def test_equals_who_tie_in_the_middle_neither_gain_nor_lose():
    first, *tied, last = gains(after_placings([Entrant(Skill(), rank) for rank in (1, 2, 2, 4)]))
    assert (tied, first) == ([0, 0], -last)
    assert first > 0


def test_the_size_of_a_side_is_no_strength():
    assert set(gains(after_sides(two_against_five(), None, EVEN))) == {0}


def test_a_side_that_usually_wins_gains_less_for_it_and_loses_by_a_draw():
    usual = {"spies": 0.9, "town": 0.1}
    expected, surprising = (
        gains(after_sides(two_against_five(), "spies", c)) for c in (usual, EVEN)
    )
    assert 0 < expected[0] < surprising[0]
    drawn = gains(after_sides(two_against_five(), None, usual))
    assert drawn[0] < 0 < drawn[-1]


@pytest.mark.parametrize("winner", ["spies", "town", None])
def test_a_leaver_loses_whoever_wins_and_their_side_does_not_pay(winner):
    leaver, partner, *town = gains(after_sides(two_against_five(0), winner, EVEN))
    assert leaver < 0 <= partner
    assert town == gains(after_sides(two_against_five(), winner, EVEN))[2:]


def test_repeats_count_for_less_the_fewer_the_players():
    assert (weight_of([0]), weight_of([3]), weight_of([9, 9, 9])) == (1, 0.5, 0.5)


def test_ratings_find_the_true_order():
    found = correlations(players=40, seats=4, games_each=60, seed=1)
    assert found[0] < 0.7 < 0.9 < found[-1]
