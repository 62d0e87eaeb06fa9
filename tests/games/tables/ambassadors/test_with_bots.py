from functools import partial

import pytest

from games import catalog
from games.engine.record import verify
from games.engine.steps import Move
from games.tables.services.writer import change_table
from tests.support.api import refusal
from tests.support.playing import run_due_jobs

BOTS = ["easy", "normal", "expert"] * 2


def _pick_for(seat, target, change):
    key = change.table.match.prompts(seat)[0].key
    change.take(Move(change.game_time, seat, key, (str(target),)))


def remove_the_host(game):
    """Puts the host out of the game, choosing the bots' night picks so that this is certain."""
    assert game.past_cues().state.role(0) == "ambassador"
    while game.phase == "night":
        for seat in (seat for seat in game.awaited if seat != 0):
            bystander = max(set(game.offered(seat)) - set(game.spies))
            change_table(
                game.table_id, partial(_pick_for, seat, 0 if seat in game.spies else bystander)
            )
        game.expire()
    assert 0 not in game.state.alive


@pytest.fixture
def game(ambassadors_table, bot_pauses):
    return ambassadors_table(1, bots=BOTS)


def test_the_bots_finish_a_game_whose_only_person_was_removed_without_ever_moving(game):
    remove_the_host(game)
    game.walk_away()
    assert game[0].look()["status"] == "finished"


@pytest.mark.parametrize("night", ["together", "called"])
def test_someone_removed_from_a_game_against_bots_skips_to_the_end(
    ambassadors_table, bot_pauses, night
):
    game = ambassadors_table(1, bots=BOTS, options={"night": night})
    assert refusal(game[0].post("skip")) == (409, "still_in")
    remove_the_host(game)
    game.clock.skip(5)
    game[0].do("skip")
    assert (game.phase, game.seconds_left) == ("day", 300)
    run_due_jobs()
    assert verify(game[0].look("record"), catalog.rules_of).result is not None
    assert game[0].do("rematch")["bot_speed"] == "normal"


def test_nobody_skips_while_another_person_is_at_the_table(ambassadors_table, bot_pauses):
    game = ambassadors_table(2, bots=BOTS[1:])
    remove_the_host(game)
    assert refusal(game[0].post("skip")) == (403, "not_alone")


def test_resigning_after_a_silent_night_is_a_loss_and_the_bots_finish_at_once(game):
    game.past_cues().expire()
    game[0].do("resign")
    game.walk_away()
    assert game[0].look()["result"]["ranks"][0] == 2


def test_a_change_of_speed_counts_the_cue_from_now(game):
    whole = game.seconds_left
    game.clock.run(1)
    game[0].do("speed", speed="slow")
    assert game.seconds_left == 2 * whole


def test_a_bot_gives_its_reason_in_the_chat_with_names_as_it_accuses_and_defends(ambassadors_table):
    game = ambassadors_table(1, bots=BOTS)
    game.expire()
    names = [player["name"] for player in game[0].look()["players"]]
    game.walk_away()
    trials = [event for event in game[0].events() if event["type"] == "accused"]
    lines = game[0].look("messages")["items"]
    speakers = [seat for trial in trials for seat in (trial["seat"], trial["accused"]) if seat != 0]
    assert [(line["seat"], line["name"]) for line in lines] == [(s, names[s]) for s in speakers]
    assert names[trials[0]["accused"]] in lines[0]["text"]
    assert {line["channel"] for line in lines} == {"table"}
    assert not any("%(" in line["text"] or "NameOf" in line["text"] for line in lines)
