import pytest

from games.engine.chance import Chance
from games.engine.match import Match
from games.engine.outcome import Outcome, ranks_by_lowest
from games.engine.refusals import Conflict
from games.engine.steps import Resignation
from tests.games.stakeout import Stakeout

CHANCE = Chance(b"outcome")


def test_equal_values_share_a_rank_and_the_next_is_skipped():
    assert ranks_by_lowest([30, -5, 30, 90]) == (2, 1, 2, 4)


@pytest.mark.parametrize(
    ("ranks", "leavers", "teams", "expected"),
    [
        ((1, 2, 2, 4), [], False, (1, 2, 2, 4)),
        ((1, 2, 3, 4), [0], False, (4, 1, 2, 3)),
        ((1, 1, 1), [1], False, (1, 3, 1)),
        ((1, 2, 3, 4), [0, 2], False, (3, 1, 3, 2)),
        ((1, None, 2), [0, 1], False, (2, None, 1)),
        ((1, 1, 2, None), [0], True, (2, 1, 2, None)),
        ((1, 1, 2), [2], True, (1, 1, 2)),
        ((1, 1, 1), [1], True, (1, 2, 1)),
    ],
)
def test_leavers_rank_last_and_nobody_else_falls(ranks, leavers, teams, expected):
    assert Outcome(ranks, None, "any", teams).with_leavers_last(leavers).ranks == expected


def test_with_two_seats_a_resignation_ends_the_game():
    match, _events = Match.start(Stakeout(), 2, {}, CHANCE)
    match, events = match.after(Resignation(0, 0), CHANCE)
    assert match.outcome().as_json() == {"ranks": [2, 1], "scores": None, "reason": "resigned"}
    assert [event.type for event in events] == ["resigned", "game_ended"]


@pytest.mark.parametrize("seat", [1, 3, -1])
def test_only_a_seat_that_is_still_there_can_resign(seat):
    match, _events = Match.start(Stakeout(), 3, {}, CHANCE)
    match, _events = match.after(Resignation(0, 1), CHANCE)
    with pytest.raises(Conflict):
        match.after(Resignation(0, seat), CHANCE)
