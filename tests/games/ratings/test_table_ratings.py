from functools import partial

import pytest

from games.ratings.templatetags.placings import place_among
from games.tables.models import Screen
from tests.support.api import accepted
from tests.support.playing import play_on, run_due_jobs


@pytest.fixture
def member(member):
    """Members with the login cookie, as in a browser."""
    return partial(member, cookie=True)


def ratings_at(table, client):
    return accepted(client.get(f"{table.path}/ratings"))


def test_a_change_is_pending_until_the_job_runs_and_stays_after_later_games(seated):
    ada, bob = seated(2, game="infiltration")
    bob.do("resign")
    early = ratings_at(ada, ada.client)
    assert early["pending"]
    assert early["members"]["0"] == {"profile": f"/players/{ada.name}", "rating": None}

    run_due_jobs()
    applied = ratings_at(ada, ada.client)
    assert not applied["pending"]
    for seat, member in enumerate((ada, bob)):
        now = ada.read(f"/players/{member.name}")["ratings"]["infiltration"]["rating"]
        assert applied["members"][str(seat)]["rating"] == {"before": 1500, "after": now}

    _ada, cleo = seated(2, game="infiltration", host=ada)
    cleo.do("resign")
    run_due_jobs()
    assert ratings_at(ada, bob.client) == applied


def test_an_unrated_game_awaits_nothing_and_only_members_have_profiles(seated, guest):
    (ada,) = seated(1, bots=["easy"], seats=3, options={"deals": 1}, start=False)
    guest().at(ada.table_id).do("join")
    ada.do("start")
    play_on(ada.table_id)
    own = {"profile": f"/players/{ada.name}", "rating": None}
    assert ratings_at(ada, ada.client) == {"pending": False, "members": {"0": own}}


def test_a_screen_reads_only_the_table_that_it_shows(seated, client):
    ada, _bob = seated(2, game="infiltration")
    other, _cleo = seated(2, game="infiltration")
    client.get("/tv")
    assert client.get(f"{ada.path}/ratings").status_code == 404
    ada.do("screens", code=Screen.objects.get().code)
    assert ratings_at(ada, client) == ratings_at(ada, ada.client)
    assert client.get(f"{other.path}/ratings").status_code == 404
    assert ada.client.get("/tables/nowhere%00/ratings").status_code == 404


@pytest.mark.parametrize("place", ["1st", "2nd", "3rd", "4th", "11th", "13th", "21st", "22nd"])
def test_a_place_is_said_as_people_say_it(place):
    assert place_among(int(place[:-2]), 24) == f"{place} of 24"
