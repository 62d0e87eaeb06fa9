import pytest

from games.rules.ambassadors.roles import RANKS
from tests.games.rules.ambassadors.script import Game


def test_by_default_everyone_plays():
    view = Game().match.view(None)
    assert (view["moderator"], view["moderating"], view["alive"]) == (None, "server", [*range(7)])


def test_a_unanimous_vote_chooses_the_moderator_and_only_then_are_roles_dealt():
    game = Game(8, moderator="unanimous")
    for seat in range(8):
        assert game.match.view(seat)["role"] is None
        game.move(seat, 5)
    assert game.told("moderator_chosen") == [{"seat": 5, "how": "unanimous"}]
    assert (game.match.view(5)["role"], game.match.view(5)["card"]) == ("moderator", None)
    assert game.match.view(None)["alive"] == [0, 1, 2, 3, 4, 6, 7]


def test_a_dissenter_is_asked_again_until_the_vote_is_unanimous():
    game = Game(8, moderator="unanimous")
    for seat in range(8):
        game.move(seat, 2 if seat == 6 else 5)
    assert (game.state.moderator, game.awaited) == (None, [6])
    game.move(6, 5)
    assert game.state.moderator == 5


def test_after_an_even_split_everyone_is_asked_again():
    game = Game(8, moderator="unanimous")
    for seat in range(8):
        game.move(seat, seat % 2)
    assert (game.told("not_unanimous"), game.awaited) == ([{"leaders": [0, 1]}], [*range(8)])


def test_a_vote_that_runs_out_of_time_falls_back_to_a_lot_whoever_was_leading():
    chosen = set()
    for seed in range(40):
        game = Game(8, seed, moderator="unanimous")
        for seat in range(7):
            game.move(seat, 5)
        game.expire("vote")
        chosen |= {(told["seat"], told["how"]) for told in game.told("moderator_chosen")}
    assert chosen == {(seat, "random") for seat in range(8)}


def test_someone_who_leaves_during_the_vote_neither_votes_nor_is_chosen():
    game = Game(8, moderator="unanimous")
    game.move(0, 7)
    game.resign(7)
    assert game.awaited == game.offered(0) == [*range(7)]
    for seat in range(7):
        game.move(seat, 1)
    assert game.state.moderator == 1


def test_the_high_card_moderates_and_those_who_tie_draw_again():
    game = Game(25, moderator="high_card")
    draws = game.told("moderator_drawn")[0]["draws"]
    assert len(draws) > 1
    drawing = list(range(25))
    for draw in draws:
        heights = {each["seat"]: RANKS.index(each["card"].partition("-")[2]) for each in draw}
        assert list(heights) == drawing
        drawing = [seat for seat in heights if heights[seat] == max(heights.values())]
    assert drawing == [game.state.moderator]


@pytest.mark.parametrize("way", ["unanimous", "random", "high_card"])
def test_a_bot_is_never_chosen_over_a_person(way):
    games = [Game(8, seed, bots=range(6), moderator=way) for seed in range(20)]
    for game in games if way == "unanimous" else ():
        assert game.awaited == game.offered(6) == [6, 7]
        game.expire()
    assert {game.state.moderator for game in games} == {6, 7}


@pytest.mark.parametrize("way", ["unanimous", "random", "high_card"])
def test_among_bots_alone_the_server_moderates_for_the_one_chosen(way):
    game = Game(8, bots=range(8), moderator=way)
    assert (game.state.moderating, len(game.state.alive)) == ("server", 7)
    assert game.prompt(game.state.moderator) is None
