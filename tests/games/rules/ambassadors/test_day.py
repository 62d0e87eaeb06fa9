import pytest

from tests.games.rules.ambassadors.script import Game


def at_the_ballot(seed=1):
    game = Game(seed=seed).night()
    game.expire("day")
    return game


def test_anyone_accuses_another_and_the_accused_alone_ends_the_defence():
    game = Game().night()
    assert (game.awaited, game.offered(2)) == ([*range(7)], [0, 1, 3, 4, 5, 6])
    game.move(2, 4)
    assert (game.awaited, game.prompt(4).type, game.prompt(4).offered) == ([4], "rest", ("done",))
    game.move(4, "done")
    assert {game.prompt(seat).offered for seat in range(7)} == {("yes", "no")}


def test_votes_are_open_and_the_vote_waits_for_everyone_even_once_it_is_decided():
    game = Game().night()
    game.move(2, 4)
    game.expire("defence")
    for seat in range(6):
        game.move(seat, "no" if seat == 4 else "yes")
    trial = {"accuser": 2, "accused": 4, "yes": [0, 1, 2, 3, 5], "no": [4]}
    assert (game.match.view(None)["trial"], game.awaited) == (trial, [6])


@pytest.mark.parametrize(
    ("players", "yes", "carried"), [(7, 3, False), (7, 4, True), (8, 4, False), (8, 5, True)]
)
def test_more_than_half_must_vote_yes_and_a_missing_vote_is_a_no(players, yes, carried):
    game = Game(players).night()
    game.move(0, 6)
    game.move(6, "done")
    for seat in range(yes):
        game.move(seat, "yes")
    game.expire("vote")
    assert (6 not in game.state.alive, game.phase) == (carried, "count" if carried else "day")


def test_the_majority_counts_only_the_living():
    game = Game(8)
    gone = game.ambassadors[0]
    game.night({game.spies[0]: gone})
    accuser, accused, *_others = alive = game.state.alive
    game.trial(accuser, accused, yes=alive[:4])
    assert game.told("verdict") == [{"accused": accused, "yes": 4, "needed": 4, "carried": True}]


def test_a_seat_whose_player_has_resigned_is_still_living_and_votes():
    game = Game(8).night()
    game.resign(7)
    game.trial(0, 1, yes=[0, 2, 3, 7])
    assert game.told("verdict") == [{"accused": 1, "yes": 4, "needed": 5, "carried": False}]


def test_immunity_does_not_stop_the_vote():
    game = Game()
    ward = game.ambassadors[0]
    game.night({game.diplomat: ward}).deport(ward)
    assert [(told["seat"], told["cause"]) for told in game.told("removed")] == [(ward, "vote")]


def test_each_player_accuses_once_a_day_and_then_comes_the_ballot():
    game = Game().night()
    for accuser in range(7):
        assert (game.phase, game.awaited) == ("day", [*range(accuser, 7)])
        game.trial(accuser, (accuser + 1) % 7, yes=[accuser])
    assert (game.phase, game.offered(3)) == ("ballot", [0, 1, 2, 4, 5, 6])
    game.expire("vote")
    assert game.night().awaited == list(game.state.alive)


def test_the_days_timer_runs_on_through_an_accusation():
    game = Game().night()
    (day,) = game.match.timers()
    game.move(0, 1)
    for phase in ("defence", "vote"):
        own, running = game.match.timers()
        assert (own.name, running) == (phase, day)
        game.expire(phase)
    assert game.match.timers() == (day,)


@pytest.mark.parametrize(("yes", "then"), [(3, "ballot"), (4, "count")])
def test_an_accusation_under_way_finishes_after_the_day_has_run_out(yes, then):
    game = Game().night()
    game.move(0, 1)
    game.expire("day")
    game.move(1, "done")
    for seat in range(7):
        game.move(seat, "yes" if seat < yes else "no")
    assert game.phase == then


def test_the_most_named_in_the_open_ballot_is_deported_without_a_majority():
    game = at_the_ballot()
    game.move(0, 3)
    assert game.match.view(None)["ballots"] == [{"seat": 0, "target": 3}]
    for seat, target in enumerate([3, 0, 1, 2, 4, 5], start=1):
        game.move(seat, target)
    assert game.told("ballot_counted") == [{"seat": 3, "votes": 2, "tied": [3]}]
    assert (3 in game.state.alive, game.match.view(None)["by_lot"]) == (False, False)


@pytest.mark.parametrize(("ballots", "tied"), [({0: 5, 1: 6}, {5, 6}), ({}, set(range(7)))])
def test_a_tied_or_empty_ballot_is_drawn_by_lot(ballots, tied):
    drawn = set()
    for game in map(at_the_ballot, range(40)):
        for seat, target in ballots.items():
            game.move(seat, target)
        game.expire("vote")
        assert game.match.view(None)["by_lot"]
        drawn |= {told["seat"] for told in game.told("removed")}
    assert drawn == tied
