import pytest

from games.jobs import runner
from games.tables.domain.change import BOTS
from tests.support.playing import run_due_jobs

GAME = {"game": "infiltration"}


@pytest.mark.parametrize("asker", [0, 1])
@pytest.mark.parametrize("room", [False, True])
def test_a_rematch_swaps_colours_whoever_asks(seated, asker, room):
    players = seated(2, **GAME, room=room)
    was_white = players[1 - players[0].look()["view"]["black"]]
    for _step in range(70):
        if players[0].look()["status"] == "playing":
            next(player for player in players if player.look()["prompts"]).move()
    first = players[0 if room else asker]
    rematch = first.do("rematch")["id"]
    for player in players:
        player.do("rematch")
    first.at(rematch).do("start")
    table = was_white.at(rematch).look()
    assert table["view"]["black"] == table["seat"]


def test_a_bot_answers_all_that_it_is_asked_at_once_in_one_run(seated):
    (ada,) = seated(1, bots=["easy"], **GAME)
    runner.run(ada.table_id, BOTS, "")
    assert ada.look()["view"]["ready"] == [False, True]


def test_a_rematch_against_a_bot_swaps_colours_too(seated):
    (ada,) = seated(1, bots=["easy"], **GAME, options={"black": 0})
    run_due_jobs()
    assert ada.do("resign")["result"] == {"ranks": [2, 1], "scores": None, "reason": "resigned"}
    assert ada.do("rematch")["options"]["black"] == 1
