import pytest

from games import catalog
from games.engine.record import verify
from games.jobs.models import Job
from games.tables.models import Result
from tests.support.api import refusal

DAY = 86400


def test_dusk_dawn_and_the_count_take_time_even_at_an_untimed_table(ambassadors_table, bot_pauses):
    game = ambassadors_table(clock="untimed")

    def sit_through(cue):
        table = game[1].look()
        assert (table["view"]["phase"], table["timer"]["name"], table["prompts"]) == (
            cue,
            "cue",
            [],
        )
        game.clock.run(table["timer"]["seconds"] - 0.1)
        assert game.phase == cue
        game.clock.run(0.1)
        assert game.phase != cue

    sit_through("dusk")
    game[0].do("advance")
    sit_through("dawn")
    game.deport(game.diplomat)
    sit_through("count")


def test_with_no_pause_a_cue_is_never_shown_though_its_events_are_told(ambassadors_table):
    game = ambassadors_table(clock="untimed")
    assert game[0].look()["view"]["phase"] == "night"
    assert game[0].do("advance")["view"]["phase"] == "day"
    game.deport(game.diplomat)
    assert game.phase == "night"
    assert [event["type"] for event in game[0].events()].count("dusk") == 2


def test_a_slow_table_gives_each_phase_a_day(ambassadors_table):
    game = ambassadors_table(clock="slow")
    for phase in ("night", "day", "ballot"):
        assert (game.phase, game.seconds_left) == (phase, DAY)
        game.expire()


def test_an_untimed_table_waits_for_ever_except_in_a_called_night(ambassadors_table):
    game = ambassadors_table(clock="untimed", options={"night": "called"})
    for role in ("spy", "investigator", "diplomat"):
        assert (game.state.awake, game.seconds_left) == (role, 40)
        game.expire()
    game.clock.run(30 * DAY)
    assert (game.phase, game[0].look()["deadline"]) == ("day", None)


def test_time_spent_on_an_accusation_comes_out_of_the_day(ambassadors_table):
    game = ambassadors_table(clock={"day": 100, "defence": 20, "vote": 30}).night()
    game.move(0, 1)
    assert game[2].look()["timer"] == {"name": "defence", "seconds": 20}
    game.expire()
    game.expire()
    assert (game.phase, game.seconds_left) == ("day", 50)
    game.clock.run(45)
    game.move(2, 3)
    for seconds, phase in [(19, "defence"), (1, "vote"), (30, "ballot")]:
        game.clock.run(seconds)
        assert game.phase == phase


@pytest.mark.parametrize(
    ("seats", "options"), [(7, {}), (8, {"moderator": "unanimous", "night": "called"})]
)
def test_a_table_whose_players_all_walk_away_is_abandoned_after_a_whole_round(
    ambassadors_table, bot_pauses, seats, options
):
    game = ambassadors_table(seats, options=options)
    game.walk_away()
    table = game[0].look()
    assert (table["status"], table["result"], table["deadline"]) == ("abandoned", None, None)
    assert (len(game[0].look("scorepad")["rounds"]), game[0].events()[-1]["type"]) == (
        1,
        "abandoned",
    )
    assert verify(game[0].look("record"), catalog.rules_of).result is None
    assert (Result.objects.count(), Job.objects.count()) == (0, 0)
    assert refusal(game[0].post("actions", id="a", prompt="p", choice=["1"])) == (409, "abandoned")
