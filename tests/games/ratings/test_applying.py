from random import Random

import pytest
from django.core.management import call_command

from games.engine.outcome import ranks_by_lowest
from games.ratings import leaderboards, rebuilding, updates
from games.ratings.models import Rating, SideRecord
from tests.games.ratings.results import everything_derived, new_players, result_of
from tests.support.playing import play_on, run_due_jobs


def random_result(random, players):
    seated = random.sample(players, random.randint(2, len(players)))
    shared = {"day": random.randrange(400), "left": [0] * (random.random() < 0.2)}
    if random.random() < 0.6:
        ranks = ranks_by_lowest([random.randrange(5) for _player in seated])
        return result_of(seated, ranks, **shared)
    sides = ["spies", *["town"] * (len(seated) - 1)]
    winner = random.choice(["spies", "town", None])
    ranks = [1 if winner in (side, None) else 2 for side in sides]
    return result_of(seated, ranks, sides=sides, game="ambassadors", drawn=not winner, **shared)


@pytest.mark.parametrize("seed", range(4))
def test_a_rebuild_equals_what_was_kept_up_with_results_that_came_twice_and_out_of_order(db, seed):
    random, players = Random(seed), new_players(5)
    results = [random_result(random, players) for _game in range(12)]
    for result in random.sample(results * 2, 24):
        updates.count(result)
    kept_up = everything_derived()
    assert sum(Rating.objects.values_list("games", flat=True)) == sum(
        result.placings.count() for result in results
    )
    rebuilding.rebuild()
    assert everything_derived() == kept_up


def test_two_who_play_each_other_fifty_times_top_no_board(db):
    farmer, stooge, *club = new_players(14)
    for _game in range(50):
        updates.count(result_of([farmer, stooge]))
    for opponent in club[1:]:
        updates.count(result_of([club[0], opponent]))
    for board in ("black_spy", "points", "points-2027", "points-2027-01"):
        assert (
            leaderboards.page_of(board, 1, leaderboards.size_of(board))[0].player_id == club[0].pk
        )
    assert Rating.objects.get(player=farmer).provisional


def test_meetings_fade_with_time(db):
    pair = new_players(2)
    for day in (0, 0, 0, 0, 365):
        updates.count(result_of(pair, day=day))
    assert leaderboards.page_of("points-2028", 1, 2)[0].score == 100_00


def test_the_winning_side_is_known_even_if_all_of_it_left(db):
    sides = ["spies", "town", "town"]
    updates.count(result_of(new_players(3), [2, 2, 2], sides=sides, left=[0], game="ambassadors"))
    record = SideRecord.objects.get()
    assert (record.lineup, record.first_side_wins) == ("1 spies, 2 town", 1)


def test_the_command_picks_up_a_result_that_was_never_counted(transactional_db, capsys):
    result_of(new_players(2))
    call_command("rebuild_ratings")
    assert "from 1 results" in capsys.readouterr().out
    assert Rating.objects.count() == 2


def test_a_rated_game_moves_ratings_once_and_others_do_not(seated, client):
    ada, bob = seated(2, game="infiltration")
    bob.do("resign")
    for settings in ({"rated": False, "people": 2}, {"people": 1, "bots": ["easy"]}):
        play_on(seated(game="infiltration", **settings)[0].table_id)

    # No worker has run yet.
    winner, loser = (client.get(f"/api/v1/players/{p.name.upper()}").json() for p in (ada, bob))
    rating = winner["ratings"]["infiltration"]
    assert (rating["games"], rating["provisional"]) == (1, True)
    assert loser["ratings"]["infiltration"]["rating"] < 1500 < rating["rating"]
    run_due_jobs()
    board = client.get("/api/v1/leaderboards/infiltration").json()
    assert board["items"][0] == {"rank": 1, "name": ada.name, **rating}
    assert (len(board["items"]), board["next"]) == (2, None)
    profile = client.get(f"/players/{ada.name}").text
    assert str(rating["rating"]) in profile
    assert "Wins as" in profile


@pytest.mark.parametrize("path", ["players/nobody", "leaderboards/points"])
def test_what_does_not_exist_is_a_404(transactional_db, client, path):
    assert client.get(f"/api/v1/{path}").status_code == 404
