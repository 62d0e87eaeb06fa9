"""Results that arrive together, and twice, on two servers and two workers."""

from functools import partial
from itertools import permutations

from tests.support.cluster.client import start_table
from tests.system.playing import at_once


def test_what_is_kept_up_equals_what_is_rebuilt(cluster):
    # Other tests give the crowd ratings.
    players = cluster.new_players(*(f"unrated{number}" for number in range(4)))
    created = players[0].post("/campaigns", name="At once", games=["infiltration"])
    for player in players[1:]:
        player.post(f"/campaigns/{created['id']}/join", invite=created["invite"])
    settings = {"game": "infiltration", "options": {}, "campaign": created["id"]}
    pairs = list(permutations(players, 2))
    tables = [start_table(pair, **settings) for pair in pairs]

    def read(player):
        standings = player.get(f"/campaigns/{created['id']}/standings")["items"]
        return standings, [player.get(f"/players/{row['name']}")["ratings"] for row in standings]

    def resign_and_read(player, table_id):
        player.post(f"/tables/{table_id}/resign")
        # A reader does the work that the workers are about to, so each result arrives again.
        read(player)

    at_once(*(partial(resign_and_read, p[0], t) for p, t in zip(pairs, tables, strict=True)))
    kept_up = standings, ratings = read(players[0])
    assert [(row["points"], row["played"]) for row in standings] == [(300, 6)] * 4
    assert [each["infiltration"]["games"] for each in ratings] == [6] * 4
    assert cluster.command("rebuild_ratings").returncode == 0
    assert read(players[1]) == kept_up
