"""An untimed game that someone has walked away from."""

import pytest

from tests.support.slow_games import DAY


def test_after_a_still_week_one_player_can_start_a_clock(seated, clock):
    host, ben, cleo = seated(clock="untimed")
    clock.run(DAY)
    cleo.move()
    clock.run(7 * DAY - 1)
    assert ben.do("clock", clock="slow")["clock"] == "untimed"
    clock.run(1)
    assert ben.do("clock", clock="live")["clock"] == "untimed"
    assert ben.do("clock", clock="slow")["clock"] == "slow"
    clock.run(DAY)
    assert host.look()["view"]["phase"] == "play"


def test_a_pause_is_no_part_of_that_week(seated, clock):
    host, ben, _cleo = seated(clock="untimed", rated=False)
    host.do("pause")
    clock.run(8 * DAY)
    assert ben.do("clock", clock="slow")["clock"] == "untimed"


@pytest.mark.parametrize("picked", [True, False])
def test_the_answer_tells_nothing_of_a_secret_move(seated, clock, picked):
    people = seated(7, game="ambassadors", clock="untimed")
    clock.run(6 * DAY)
    assert people[0].look()["view"]["phase"] == "night"
    if picked:
        next(each for each in people if each.look()["prompts"]).move()
    clock.run(DAY)
    assert people[0].do("clock", clock="slow")["clock"] == "slow"
