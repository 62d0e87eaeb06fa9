import io
import sys

import pytest
from django.core.management import CommandError, call_command

from games.bots.arena import BotStats, Contest, Game, SampleMean
from games.bots.base import Bot
from games.bots.black_spy import BOTS
from games.catalog import LISTINGS
from games.engine.outcome import Outcome

CHEAT = Bot(lambda sight, prompt, random: ["joker"] * prompt.choose)
ONE_DEAL = ("--options", '{"deals": 1}')


def arena(*arguments):
    printed = io.StringIO()
    call_command("arena", *arguments, stdout=printed)
    return printed.getvalue()


def test_on_duplicate_deals_twins_hold_the_same_cards_and_so_score_the_same():
    bots = {"one": BOTS["normal"], "twin": BOTS["normal"]}
    lineup = ("one", "twin", "twin")
    games = list(Contest(LISTINGS["black_spy"].rules, {"deals": 1}, bots, lineup, range(3)).games())
    assert [game.names.index("one") for game in games] == [0, 1, 2] * 3
    assert BotStats.of("one", games).score == BotStats.of("twin", games).score == SampleMean(20, 0)


@pytest.mark.parametrize(("count", "t"), [(2, 12.706), (8, 2.365), (30, 2.045), (1000, 1.962)])
def test_a_margin_is_students(count, t):
    assert SampleMean.of([-1, 1] * (count // 2)).margin == pytest.approx(
        t / (count - 1) ** 0.5, 0.002
    )


def test_a_team_shares_a_win_but_rivals_do_not_and_a_moderator_is_left_out():
    def wins(name, teams):
        game = Game(0, ("a", "a", "b", "c"), Outcome((1, None, 1, 2), None, "over", teams))
        return BotStats.of(name, [game]).win_share.mean

    assert [wins(name, teams=True) for name in "abc"] == [1, 1, 0]
    assert [wins(name, teams=False) for name in "abc"] == [0, 0, 0]


@pytest.mark.parametrize("game", LISTINGS)
def test_any_game_can_be_played(game):
    assert f"2 games of {game}" in arena(game, "easy", "random", "--seeds", "2", "--once")


def test_the_report_follows_from_the_seeds_and_names_the_better_bot(capsys):
    contest = ("black_spy", "random", "normal", "--seeds", "12", *ONE_DEAL)
    report = arena(*contest)
    assert report == arena(*contest)
    assert report.splitlines()[2] != arena(*contest, "--first-seed", "12").splitlines()[2]
    assert report.startswith("36 games")
    assert report.endswith("so normal is better.\n")
    assert capsys.readouterr().err == ""


def test_a_terminal_gets_a_progress_bar(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    arena("black_spy", "games.bots.base:RANDOM", "--seeds", "2", *ONE_DEAL)
    assert "0/2" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("chess easy", "invalid choice"),
        ("black_spy wizard", "no bot “wizard”"),
        ("black_spy nowhere:BOT", "No module named 'nowhere'"),
        ("black_spy games.bots.base:Sight", "is not a games.bots.base.Bot"),
        (f"black_spy {__name__}:CHEAT", "move was refused"),
        ("black_spy easy --seats 7", "3 to 6 seats, not 7"),
        ("infiltration easy easy easy", "has 2 seats, not 3"),
        ("black_spy easy easy easy easy --seats 3", "4 bots do not fit"),
        ("black_spy easy --options {", "Invalid JSON"),
        ("black_spy easy --options []", "should be an object"),
        ('black_spy easy --options {"deal":1}', "This game has: deals"),
        ("black_spy easy --seeds 1", "--seeds must be"),
        ("black_spy easy --first-seed -1", "--first-seed must be"),
    ],
)
def test_bad_input_is_named(arguments, message):
    with pytest.raises(CommandError, match=message):
        arena(*arguments.split())
