import json
import re

import pytest

from games import catalog
from games.tables import storage


def boot_of(client, url):
    return json.loads(re.search(r'id="boot"[^>]*>(.*?)</script>', client.get(url).text)[1])


@pytest.mark.parametrize("game", ["black_spy", "ambassadors", "logical_spies", "infiltration"])
def test_one_tap_starts_a_guided_game_with_no_account(transactional_db, client, game):
    url = client.post(f"/games/{game}/play", {"against": "tutorial"}).url

    table = storage.load(url.removeprefix("/tables/"))
    assert (table.status, table.clock, table.rated) == ("playing", "untimed", False)
    assert (table.bot_speed, table.bots_due_at, table.deadlines) == ("held", None, {})
    assert table.seats[0].owner.is_guest
    assert {seat.bot_level for seat in table.seats[1:]} == {"easy"}
    assert catalog.listing_of(game).about.tutorial_options.items() <= table.options.items()
    assert boot_of(client, url)["guided"]


def test_only_the_learners_guided_table_has_a_coach(guest):
    sam, watcher = guest().client, guest("Kim").client
    guided = sam.post("/games/black_spy/play", {"against": "tutorial"}).url
    plain = sam.post("/games/black_spy/play", {"against": "bots"}).url

    assert boot_of(sam, guided)["guided"]
    assert not boot_of(sam, plain)["guided"]
    assert not boot_of(watcher, guided)["guided"]
