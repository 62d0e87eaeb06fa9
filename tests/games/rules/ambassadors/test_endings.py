import pytest

from tests.games.rules.ambassadors.script import Game


def ending(game):
    """The reason, and the winners."""
    outcome = game.match.outcome()
    assert set(outcome.ranks) <= {1, 2, None}
    return outcome.reason, [seat for seat, rank in enumerate(outcome.ranks) if rank == 1]


def loyal(game):
    return sorted([*game.ambassadors, game.diplomat, game.investigator])


def one_round_from_two_against_two(**options):
    """Ends at dawn of the second round, with the Diplomat and the Investigator left."""
    game = Game(**options)
    first, second, third = game.ambassadors
    game.night({game.spies[0]: first}).deport(second)
    return game.night({game.spies[0]: third})


def test_the_ambassadors_win_whole_when_no_spy_is_left_even_in_the_last_round():
    game = Game(rounds=1)
    game.night({game.spies[0]: game.diplomat, game.investigator: game.spies[0]})
    game.deport(game.spies[1])
    assert ending(game) == ("spies_caught", loyal(game))


def test_a_game_can_end_at_dawn():
    game = Game()
    game.night().deport(game.spies[0])
    game.night({game.investigator: game.spies[1]})
    assert (ending(game), len(game.told("day"))) == (("spies_caught", loyal(game)), 1)


def test_spies_must_strictly_outnumber_the_rest_and_that_comes_before_the_round_limit():
    game = one_round_from_two_against_two(rounds=2)
    assert not game.match.over
    game.deport(game.diplomat)
    assert ending(game) == ("spies_outnumber", game.spies)


def test_when_the_last_spy_and_the_investigator_remove_each_other_the_ambassadors_win():
    game = one_round_from_two_against_two()
    caught, last = game.spies
    game.deport(caught)
    game.night().deport(game.diplomat)
    game.night({last: game.investigator, game.investigator: last})
    assert (game.state.alive, ending(game)) == ((), ("spies_caught", loyal(game)))


def test_a_removed_spy_wins_with_the_others():
    game = Game(9)
    spy = game.spies[1]
    game.night({spy: game.diplomat}).deport(game.spies[0])
    game.night({spy: game.investigator}).deport(game.ambassadors[0])
    game.night({spy: game.ambassadors[1]}).deport(game.ambassadors[2])
    assert ending(game) == ("spies_outnumber", game.spies)


def test_completing_the_agreed_rounds_is_a_draw_in_which_the_moderator_has_no_rank():
    game = Game(9, rounds=2, moderator="random")
    game.night().deport(game.ambassadors[0])
    assert not game.night().match.over
    game.deport(game.ambassadors[1])
    assert ending(game) == ("round_limit", [s for s in range(9) if s != game.state.moderator])
    assert game.match.outcome().ranks[game.state.moderator] is None


def test_a_leaver_loses_though_their_side_wins():
    game = Game()
    game.resign(game.diplomat)
    game.night({game.investigator: game.spies[0]}).deport(game.spies[1])
    assert ending(game)[1] == [seat for seat in loyal(game) if seat != game.diplomat]


def test_the_debrief_shows_every_role_and_pick_and_only_at_the_end():
    game = Game(rounds=1)
    picks = {
        game.spies[0]: game.diplomat,
        game.diplomat: game.diplomat,
        game.ambassadors[0]: game.spies[1],
    }
    assert "debrief" not in game.night(picks).match.view(None)
    game.deport(game.ambassadors[0])
    debrief = game.match.view(None)["debrief"]
    (only,) = debrief["rounds"]
    assert [each["role"] for each in debrief["roles"]] == list(map(game.state.role, range(7)))
    assert {pick["seat"]: pick["target"] for pick in only["picks"]} == picks
    assert (only["saved"], only["trials"][0]["yes"]) == (True, [*range(7)])


def sit_out_the_day(game):
    game.expire("day")
    game.expire("vote")


def test_one_secret_pick_keeps_a_game_from_being_abandoned_for_that_round_alone():
    game = Game(12)
    sit_out_the_day(game.night({game.diplomat: 0}))
    assert not game.match.over
    sit_out_the_day(game.night())
    assert (game.match.abandoned, game.match.outcome()) == (True, None)


def test_the_moves_of_bots_do_not_keep_a_game_from_being_abandoned():
    game = Game(bots=range(1, 7)).night()
    game.move(1, 2)
    game.move(2, "done")
    for seat in range(1, 7):
        game.move(seat, "yes")
    game.expire("vote")
    assert game.match.abandoned


@pytest.mark.parametrize("how", ["removed", "resigned"])
def test_the_bots_play_on_when_the_last_person_is_silent_and_then_gone(how):
    person = Game().ambassadors[0]
    game = Game(bots=set(range(7)) - {person})
    game.night({game.spies[0]: person} if how == "removed" else {})
    if how == "resigned":
        game.resign(person)
    sit_out_the_day(game)
    assert (game.phase, game.match.over) == ("count", False)
