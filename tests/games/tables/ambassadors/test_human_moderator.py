import pytest

from games.tables.models import Placing
from tests.support.api import refusal


@pytest.fixture
def game(ambassadors_table, bot_pauses):
    return ambassadors_table(8, seed=2, options={"moderator": "random", "rounds": 1})


@pytest.fixture
def moderator(game):
    seat = game.state.moderator
    assert seat != 0, "the host has powers of their own"
    return game[seat]


def order(moderator, word):
    return moderator.move(choice=[word])


def told(game):
    return [event["type"] for event in game[0].events()]


def test_the_console_shows_every_role_and_every_pick_as_it_is_made(game, moderator):
    order(moderator, "advance")
    picks = [(game.spies[0], game.diplomat), (game.diplomat, game.investigator)]
    for seat, target in picks:
        game.move(seat, target)
    view = moderator.look()["view"]
    roles = {seat: game[seat].look()["view"]["role"] for seat in view["alive"]}
    assert view["role"] == "moderator"
    assert {known["seat"]: known["role"] for known in view["known"]} == roles
    assert [(pick["seat"], pick["target"]) for pick in view["picks"]] == picks


def test_the_moderator_advances_each_phase_and_has_no_rank_at_the_end(game, moderator):
    phases = [order(moderator, "advance")["view"]["phase"] for _ in range(3)]
    game.move(game.spies[0], game.diplomat)
    phases += [order(moderator, "advance")["view"]["phase"] for _ in range(4)]
    assert phases == ["night", "dawn", "day", "vote", "day", "ballot", "over"]
    assert Placing.objects.get(rank=None).player == moderator.player


def test_an_advance_that_another_move_has_overtaken_does_not_skip_a_second_phase(game, moderator):
    for _step in range(3):
        order(moderator, "advance")
    late = moderator.action(choice=["advance"])
    game.move(game.spies[0], game.diplomat)
    assert refusal(moderator.post("actions", **late)) == (409, "prompt_gone")


def test_extending_gives_a_phase_its_whole_time_again_and_keeps_the_players_keys(game, moderator):
    order(moderator, "advance")
    for phase, seconds in [("night", 40), ("day", 300)]:
        prompts = game[game.diplomat].look()["prompts"]
        game.clock.run(30)
        assert order(moderator, "extend")["view"]["phase"] == phase
        assert (game.seconds_left, game[game.diplomat].look()["prompts"]) == (seconds, prompts)
        order(moderator, "advance")
        order(moderator, "advance")
    assert told(game).count("extended") == 2


def test_the_moderator_pauses_and_resumes_a_rated_game_alone(game, moderator):
    assert (game[0].do("pause")["status"], game.table.rated) == ("playing", True)
    assert moderator.do("pause")["status"] == "paused"
    game.clock.run(3600)
    assert moderator.do("resume")["view"]["moderating"] == "present"


def test_the_server_carries_on_for_a_silent_moderator_until_they_return(game, moderator):
    patience = game.seconds_left
    game.expire()
    view = game[0].look()["view"]
    assert (view["phase"], view["moderating"]) == ("night", "away")
    game.expire()
    assert game.seconds_left < patience
    view = order(moderator, "return")["view"]
    assert (view["phase"], view["moderating"], game.seconds_left) == ("dawn", "present", patience)
    assert told(game).count("moderator_away") == told(game).count("moderator_back") == 1


def test_the_server_takes_over_for_good_from_a_moderator_who_resigns(game, moderator):
    left = moderator.do("resign")
    assert (left["prompts"], left["view"]["moderating"]) == ([], "server")
    game.night().deport(game.diplomat)
    assert game[0].look()["result"]["ranks"][left["seat"]] is None


def test_the_moderator_may_speak_at_night(game, moderator):
    order(moderator, "advance")
    moderator.do("messages", text="Close your eyes")
    assert game[0].heard() == ["Close your eyes"]
