"""Holding the bots, which the coach does while a learner reads a tip."""

from tests.support.api import refusal


def test_a_cue_waits_while_the_game_is_held(ambassadors_table, bot_pauses, clock):
    game = ambassadors_table(1, bots=["easy"] * 6, clock="untimed")
    assert game[0].do("speed", speed="held")["deadline"] is None
    clock.run(600)
    assert game.phase == "dusk"

    game[0].do("speed", speed="normal")
    clock.run(60)
    assert game.phase == "night"


def test_held_bots_wait_though_the_learner_may_move(seated, bot_pauses, clock):
    [ada] = seated(1, bots=["easy"] * 2, clock="untimed")
    ada.do("speed", speed="held")
    ada.move()
    clock.run(600)
    assert [event["seat"] for event in ada.events() if event["type"] == "passed"] == [0]

    ada.do("speed", speed="fast")
    clock.run(60)
    assert sum(event["type"] == "passed" for event in ada.events()) == 3


def test_a_held_game_ends_when_its_learner_resigns_and_its_rematch_is_not_held(seated, clock):
    [ada] = seated(1, bots=["easy"] * 2, clock="untimed", options={"deals": 1})
    ada.do("speed", speed="held")
    ada.do("resign")
    clock.run(600)
    assert ada.do("rematch")["bot_speed"] == "normal"


def test_nobody_else_can_be_kept_waiting(seated):
    [unstarted] = seated(1, bots=["easy"] * 2, clock="untimed", start=False)
    [timed] = seated(1, bots=["easy"] * 2)
    host, _friend = seated(2, bots=["easy"], clock="untimed")
    refusals = [refusal(each.post("speed", speed="held")) for each in (unstarted, timed, host)]
    assert refusals == [(409, "timed"), (409, "timed"), (403, "not_alone")]
