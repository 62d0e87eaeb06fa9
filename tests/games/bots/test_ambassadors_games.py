"""Whole games of Ambassadors between bots. The engine refuses any illegal move."""

from dataclasses import replace
from itertools import product
from statistics import mean

import pytest

from benchmarks.ambassadors_games import RULES, contest, full_games, short_days, spy_wins
from games.bots.ambassadors import BOTS
from games.bots.base import RANDOM
from games.bots.selfplay import play_out

DECIDED = ("spies_caught", "spies_outnumber")


def _talking(bot):
    """Renders its remarks as it plays, as it would at a table."""

    def choose(sight, prompt, random):
        choice = bot.choose(sight, prompt, random)
        remark = bot.remark(sight, prompt, choice, random)
        assert (remark is not None) == (prompt.type in ("accuse", "rest"))
        if remark:
            assert f"<{sight.seat}>" not in remark.render(names=[f"<{n}>" for n in range(25)])
        return choice

    return replace(bot, choose=choose)


def _mixed_table(seats):
    return [_talking(bot) for bot in [*BOTS.values()] * 9][:seats]


@pytest.mark.parametrize("players", range(7, 25))
def test_the_levels_finish_a_game_at_every_size(players):
    match = play_out(RULES, _mixed_table(players), {}, players, racing=True)
    assert match.outcome().reason in DECIDED


@pytest.mark.parametrize(
    ("moderator", "night", "lineup"),
    list(
        product(
            ("auto", "unanimous", "random", "high_card"),
            ("together", "called"),
            ("classic", "balanced"),
        )
    ),
)
def test_the_levels_finish_a_game_with_any_options(moderator, night, lineup):
    options = {"moderator": moderator, "night": night, "lineup": lineup, "rounds": 3}
    match = play_out(RULES, _mixed_table(10), options, 1, racing=True)
    assert match.outcome().reason in (*DECIDED, "round_limit")


def test_any_seat_may_move_first_in_a_race():
    first = {state.rounds[0].picks[0].seat for state in full_games([RANDOM] * 7, 40)}
    assert first == set(range(7))
    assert play_out(RULES, [RANDOM] * 7, {}, 0).state.rounds[0].picks[0].seat == 0


def _spy_share(ambassadors, spies):
    return mean(spy_wins(contest(ambassadors, spies, 12, 50)))


def test_each_level_finds_spies_better_than_the_one_below():
    easy, normal, expert = (_spy_share(level, "normal") for level in BOTS)
    assert easy > normal > expert


def test_each_level_is_a_better_spy_than_the_one_below():
    easy, normal, expert = (_spy_share("normal", level) for level in BOTS)
    assert easy < normal < expert


def test_normal_bots_give_a_newcomer_a_fair_and_brisk_game():
    # A beginner stands in for the person.
    states = full_games([BOTS["easy"], *[BOTS["normal"]] * 6], 100)
    trials = [trial for state in states for day in state.rounds for trial in day.trials]
    assert mean(short_days(states)) > 0.85
    assert 0.05 < mean(trial.accused == 0 for trial in trials) < 0.25
    assert 0.3 < mean(len(t.yes) > len(t.no) for t in trials if t.accuser == 0) < 0.8
