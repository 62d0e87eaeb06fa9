import re
from random import Random

import pytest

from games.engine.outcome import ranks_by_lowest
from games.ratings import leaderboards, updates
from tests.games.ratings.results import new_players, result_of


@pytest.fixture
def crowd(transactional_db, monkeypatch):
    """Twenty-three players on five pages, with many ties, and every third one provisional."""
    monkeypatch.setattr(leaderboards, "PAGE_SIZE", 5)
    random, players = Random(1), new_players(23)
    for number, player in enumerate(players):
        leaderboards.place("black_spy", player.pk, random.randrange(-2, 4), 1, number % 3 == 0)
    return players


def test_pages_join_up_with_shared_ranks_and_the_provisional_last(crowd):
    lines = [line for page in range(1, 7) for line in leaderboards.page_of("black_spy", page, 23)]
    order = [100 * line.provisional - line.score for line in lines]
    assert order == sorted(order)
    assert [line.rank for line in lines] == list(ranks_by_lowest(order))
    assert sorted(line.player_id for line in lines) == [player.pk for player in crowd]
    for at, line in enumerate(lines):
        assert leaderboards.page_holding("black_spy", line.player_id) == at // 5 + 1
        assert line in leaderboards.search("black_spy", f" {line.name.upper()} ")


def test_the_api_leads_through_every_page(crowd, client):
    names, url = [], "/api/v1/leaderboards/black_spy"
    while url:
        page = client.get(url).json()
        names, url = names + [item["name"] for item in page["items"]], page["next"]
    assert sorted(names) == sorted(player.name for player in crowd)


def test_find_me_opens_my_page_with_my_line_marked(crowd, client):
    client.force_login(crowd[0].account)
    page = client.get("/leaderboards/black_spy?me", follow=True).text
    assert re.search(r'id="me".*?>agent0<', page)
    assert "not on this board" in client.get("/leaderboards/year?me", follow=True).text


@pytest.mark.parametrize("query", ["page=0", "page=x", f"page={'9' * 5000}", "name=%00", "page=²"])
def test_an_odd_query_still_gets_a_page(crowd, client, query):
    assert client.get(f"/leaderboards/black_spy?{query}").status_code == 200


def test_a_profiles_chart_is_dated_from_its_first_game_to_its_last(db, client):
    players = new_players(2)
    for day in (0, 0, 1, 20, 40, 400):
        updates.count(result_of(players, day=day))
    dates = re.findall(r'class="date"[^>]*>([^<]*)', client.get("/players/agent0").text)
    assert dates == ["1 Jan 2027", "21 Jan 2027", "5 Feb 2028"]


def test_the_podium_shows_the_first_three_unless_too_many_are_level(db, client):
    def podium():
        page = client.get("/leaderboards/black_spy").text
        return re.findall(r'<li class="place-(\d)">.*?<strong>(\w+)', page)

    players = new_players(6)
    updates.count(result_of(players[:4]))
    assert podium() == [("1", "agent0"), ("2", "agent1"), ("3", "agent2")]
    for player in players:
        leaderboards.place("black_spy", player.pk, 1500, 1)
    assert podium() == []
