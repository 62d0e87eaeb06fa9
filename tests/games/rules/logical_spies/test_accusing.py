import pytest

from games.engine.refusals import Invalid
from tests.games.rules.logical_spies.script import Script, cards_of


def accusing(seats, **options):
    return Script(seats, **options).to_accusations()


def test_a_true_accusation_exposes_the_card_and_restarts_the_clock():
    game = accusing(3)
    timer = game.match.timers()[0]
    game.move(0, "1:country-britain")
    assert (game.view()["exposed"][1], game.view()["accuser"]) == (["country-britain"], 0)
    assert game.match.timers()[0].key != timer.key
    offered = game.prompt(0).offered
    assert "2:country-france" in offered
    assert not {"2:country-britain", "1:country-france"} & {*offered}


@pytest.mark.parametrize("choice", ["stop", "1:country-france", "1:country-russia"])
def test_stopping_a_wrong_guess_and_a_bluff_each_end_the_turn(choice):
    game = accusing(3)
    game.move(0, choice)
    assert (game.view()["accuser"], game.view()["exposed"]) == (1, [[], [], []])


def test_nobody_can_accuse_themselves():
    with pytest.raises(Invalid):
        accusing(2).move(0, "0:country-russia")


def test_a_turn_that_runs_out_is_a_stop():
    assert accusing(2).expire() == ["timed_out", "stopped", "turn_started"]


def test_someone_who_goes_out_loses_their_turn_their_pile_and_the_deal():
    game = accusing(4)
    game.move(0, "stop")
    game.expose(1, 0)
    game.expose(1, 2)
    game.expose(1, 3, count=1)
    game.move(1, "stop")
    assert game.view()["accuser"] == 3
    game.move(3, "stop")
    view = game.view()
    # Seven cards, dealt from the left of seat 1.
    assert (view["round"], view["dealer"], view["piles"]) == (2, 1, [0, 3, 0, 4])


def test_the_last_spy_wins_and_the_last_out_ranks_next():
    game = accusing(4)
    for target in (2, 3, 1):
        game.expose(0, target)
    outcome = game.match.outcome()
    assert (outcome.ranks, outcome.reason) == ((1, 2, 4, 3), "last_spy")
    assert game.view()["identities"] == [list(cards_of(seat)) for seat in range(4)]


def test_at_the_round_limit_hidden_cards_decide_and_equal_counts_share():
    game = accusing(5, rounds=1)
    for target, count in ((1, 1), (2, 1), (3, 4), (4, 3)):
        game.expose(0, target, count)
    for seat in (0, 1, 2, 4):
        game.move(seat, "stop")
    outcome = game.match.outcome()
    assert (outcome.ranks, outcome.reason) == ((1, 2, 2, 5, 4), "round_limit")


def test_the_debrief_says_what_each_player_could_have_proved():
    piles = [[*cards_of(0), "country-britain"], cards_of(1)[1:]]
    game = Script(2, piles, spying="orders", rounds=1).to_accusations()
    game.move(0, "stop")
    game.move(1, "stop")
    first, second = game.view()["debrief"]
    assert first["could_prove"] == [{"target": 1, "card": "country-britain", "proof": "F"}]
    assert second["could_prove"] == []
