"""The lists of past games."""

import re
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.ratings.views.past_games import GAMES_A_PAGE

DAY = 86_400


def duel(host, other, game="infiltration", **settings):
    table = host.host(game, 2, **settings)
    other.at(table.table_id).do("join")
    table.do("start")
    other.at(table.table_id).do("resign")
    return table.table_id


def replays(client, path="/me/games", **query):
    page = client.get(path, query)
    assert page.status_code == 200
    return re.findall(r'href="/tables/(\w+)/replay"', page.text)


def test_your_own_are_filtered_by_game_opponent_and_date(member, guest, clock):
    ada, bob, sam = member("ada", cookie=True), member("bob"), guest("Sam")
    first, began = duel(ada, bob), clock.now.date()
    clock.skip(2 * DAY)
    second = duel(ada, sam, "logical_spies")
    clock.skip(2 * DAY)
    third = duel(ada, sam)
    ada.host()
    middle = began + timedelta(days=2)
    for query, expected in [
        ({}, [third, second, first]),
        ({"game": "infiltration"}, [third, first]),
        ({"opponent": " BOB "}, [first]),
        ({"opponent": "sam", "game": "infiltration"}, [third]),
        ({"opponent": "ada"}, []),
        ({"since": middle}, [third, second]),
        ({"since": middle, "until": middle}, [second]),
        ({"since": "0001-01-01", "until": "9999-12-31", "page": "x"}, [third, second, first]),
    ]:
        assert replays(ada.client, **query) == expected, query
    assert replays(sam.client) == [third, second]


def test_strangers_learn_the_key_and_company_of_public_tables_only(member, client):
    ada, bob, cy = (member(name, cookie=True) for name in ("ada", "bobby", "cyril"))
    public, unlisted = duel(ada, cy, visibility="public"), duel(ada, bob)
    for path in ("/players/ada/games", "/players/ada"):
        page = client.get(path).text
        assert page.count('<li class="row">') == 2
        assert ("cyril" in page, "bobby" in page, unlisted in page) == (True, False, False)
        assert replays(cy.client, path) == [public]
        assert replays(bob.client, path) == [unlisted, public]
    assert "No game matches" in client.get("/players/ada/games?opponent=bobby").text
    assert replays(client, "/players/ada/games", opponent="cyril") == [public]
    assert replays(bob.client, "/players/ada/games", opponent="bobby") == [unlisted]


def test_an_abandoned_game_is_listed_for_its_players_alone(member, client, clock):
    ada, bob = member("ada", cookie=True), member("bob")
    table = ada.host("infiltration", 2, visibility="public")
    bob.at(table.table_id).do("join")
    table.do("start")
    while table.look()["status"] != "abandoned":
        clock.run(121)
    clock.skip(1)
    finished = duel(ada, bob, visibility="public")
    assert replays(ada.client, opponent="bob") == [finished, table.table_id]
    assert "Abandoned" in ada.client.get("/me/games").text
    assert replays(client, "/players/ada/games") == [finished]


def test_pages_keep_the_search_and_cost_no_query_a_game(club):
    season = club(2)
    ada, bob = season.people
    for _game in range(GAMES_A_PAGE + 1):
        season.played_on_paper(season.people, game="infiltration")
    ada.client.get("/me/games")
    with CaptureQueriesContext(connection) as queries:
        first = ada.client.get(f"/me/games?opponent={bob.name}").text
    assert len(queries) < 12
    assert first.count("1st of 2") == first.count("on paper") == GAMES_A_PAGE
    assert f'href="?opponent={bob.name}&amp;page=2"' in first
    second = ada.client.get(f"/me/games?opponent={bob.name}&page=2").text
    assert second.count("1st of 2") == 1


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ("game=chess", "Select a valid choice"),
        ("since=soon", "Enter a valid date"),
        ("since=2027-02-02&until=2027-02-01", "before the first day"),
        ("opponent=a%00", "Null characters"),
    ],
)
def test_a_bad_search_is_explained(member, query, reason):
    page = member(cookie=True).client.get(f"/me/games?{query}")
    assert (page.status_code, reason in page.text) == (400, True)


def test_a_newcomer_has_none(client, db):
    assert "played no game yet" in client.get("/me/games").text
    assert client.get("/players/nobody/games").status_code == 404


def test_a_search_finds_the_name_that_the_list_shows_or_part_of_it(member, guest):
    ada, sam = member("ada", cookie=True), guest("Sam")
    as_sam, with_zoe = duel(ada, sam), duel(ada, member("Zoë Álvarez"))
    sam.client.post("/games/infiltration/play", {"nickname": "Night Owl"})
    as_owl = duel(ada, sam)
    for sought, expected in [
        ("Sam", [as_sam]),
        ("night owl", [as_owl]),
        ("OWL", [as_owl]),
        ("zoe", [with_zoe]),
        ("ÁLV", [with_zoe]),
        ("%", []),
    ]:
        assert replays(ada.client, opponent=sought) == expected, sought


@pytest.mark.parametrize("told_by", ["browser", "settings", "another browser"])
def test_a_game_is_listed_and_found_under_its_readers_date(member, time_machine, told_by):
    time_machine.move_to(datetime(2026, 12, 30, 20, 44, tzinfo=ZoneInfo("America/Los_Angeles")))
    ada, bob = member("ada", cookie=True), member("bob", cookie=True)
    played = duel(ada, bob)
    if told_by == "settings":
        ada.client.post("/me/preferences", {"action": "hours", "time_zone": "America/Los_Angeles"})
    else:
        ada.client.cookies["time_zone"] = "America%2FLos_Angeles"
    if told_by == "another browser":
        ada.client.get("/")
        ada.client.cookies["time_zone"] = "../../etc/passwd"
    assert ">30 Dec 2026<" in ada.client.get("/me/games").text
    assert replays(ada.client, since="2026-12-30", until="2026-12-30") == [played]
    assert replays(ada.client, since="2026-12-31") == []
    assert ">31 Dec 2026<" in bob.client.get("/me/games").text
