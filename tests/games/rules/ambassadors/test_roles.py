from collections import Counter

import pytest
from pydantic import ValidationError

from games.rules.ambassadors.rules import Ambassadors, AmbassadorsOptions
from tests.games.rules.ambassadors.script import Game

PLAYERS = range(7, 25)
AMBASSADORS = (3, 4, 4, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10, 11, 11, 12, 12)
SPIES = (2, 2, 3, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10)
RANKS = {
    "spy": {"jack", "queen", "king"},
    "diplomat": {"10"},
    "investigator": {"ace"},
    "ambassador": set("23456789"),
}


def cast_of(game):
    return Counter(game.match.view(seat)["role"] for seat in range(game.match.seats))


def test_the_classic_line_up_follows_the_printed_table():
    for players, ambassadors, spies in zip(PLAYERS, AMBASSADORS, SPIES, strict=True):
        game = Game(players)
        assert cast_of(game) == {
            "ambassador": ambassadors,
            "spy": spies,
            "diplomat": 1,
            "investigator": 1,
        }
        assert game.match.view(None)["spy_count"] == spies


def test_the_balanced_line_up_has_a_spy_for_every_five_players_and_at_least_two():
    casts = [cast_of(Game(players, lineup="balanced")) for players in PLAYERS]
    assert [cast["spy"] for cast in casts] == [2] * 8 + [3] * 5 + [4] * 5
    assert {(cast["diplomat"], cast["investigator"]) for cast in casts} == {(1, 1)}


def test_a_human_moderator_is_not_counted_among_the_players():
    assert cast_of(Game(9, moderator="random")) == cast_of(Game(8)) + Counter(["moderator"])
    assert Ambassadors().seat_counts(AmbassadorsOptions()) == PLAYERS
    assert Ambassadors().seat_counts(AmbassadorsOptions(moderator="random")) == range(8, 26)


def test_each_player_holds_a_different_card_that_stands_for_their_role():
    views = list(map(Game(24).match.view, range(24)))
    assert len({view["card"] for view in views}) == 24
    assert all(view["card"].partition("-")[2] in RANKS[view["role"]] for view in views)


def test_any_seat_can_be_dealt_any_role():
    games = [Game(seed=seed) for seed in range(60)]
    assert len({(seat, game.state.role(seat)) for game in games for seat in range(7)}) == 7 * 4


def test_spies_know_each_other_and_nobody_else_knows_anyone():
    game = Game(12)
    for viewer in (None, *range(12)):
        spy = viewer in game.spies
        assert [known["seat"] for known in game.match.view(viewer)["known"]] == game.spies * spy
        assert game.told("spies_met", viewer) == [{"spies": game.spies}] * spy
    assert game.match.view(None)["role"] is None


@pytest.mark.parametrize(
    "options",
    [{"rounds": 0}, {"rounds": 21}, {"rounds": True}, {"night": "dark"}, {"spies": 3}],
    ids=str,
)
def test_an_option_outside_the_rules_is_refused(options):
    with pytest.raises(ValidationError):
        Game(**options)
