"""A confirmed paper match is one of its players' past games, whatever happens to it or to them."""

import re
from html import unescape

import pytest
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.campaigns.models import Campaign
from games.campaigns.standings import Season
from games.ratings.models import Rating
from games.tables.models import Result
from tests.games.campaigns.club import Club
from tests.games.tables.screen import Tv
from tests.support.account_pages import PASSWORD, log_in
from tests.support.moderation import Desk, everything_stored
from tests.support.pages import page
from tests.support.playing import run_due_jobs


def listed(client, path="/me/games", **query):
    """The text of each row."""
    rows = re.findall(r'<li class="row">(.*?)</li>', client.get(path, query).text, re.DOTALL)
    return [" ".join(unescape(re.sub("<[^>]*>", " ", row)).split()) for row in rows]


def play(season, reporter, witness, places):
    """Confirms a paper game of Black Spy in which these members finish in this order."""
    season.post(reporter, "paper", "open", game="black_spy", players=[each.pk for each in places])
    match = season.campaign.matches.latest("pk")
    ranks = {f"place-{each.pk}": rank for rank, each in enumerate(places, start=1)}
    season.post(reporter, f"matches/{match.pk}", "report", **ranks)
    season.confirm(witness, match)
    return match


@pytest.fixture
def with_gran(club):
    """Two members, and a match that Gran, whose place is only held, has won."""
    season = club(2)
    season.post(season.organiser, "members", "hold", name="Gran Zoë")
    season.match = play(season, *season.people, season.campaign.members.order_by("-pk"))
    return season


def test_it_is_listed_once_confirmed_and_follows_corrections_and_voids(club):
    season = club(3)
    ada, bob, cleo = people = season.people
    match = season.paper_match(people)
    url = f"matches/{match.pk}"
    season.post(ada, url, "report", **season.places(people, [3, 2, 1]))
    season.post(ada, url, "report", **season.places(people))
    assert listed(ada.client) == []
    season.confirm(bob, match)
    (row,) = listed(ada.client)
    assert row.endswith(f"on paper With {bob.name}, {cleo.name} 1st of 3")

    season.post(ada, url, "correct", reason="Upside down", **season.places(people, [3, 2, 1]))
    assert listed(ada.client) == [row.replace("1st", "3rd")]
    season.post(ada, url, "void", reason="Misdeal")
    assert ["voided" in each for each in listed(ada.client)] == [True]
    assert "No finished games yet" in ada.client.get(f"/players/{ada.name}").text
    season.post(ada, url, "correct", reason="It stands", **season.places(people))
    assert listed(ada.client) == listed(ada.client, f"/players/{ada.name}") == [row]
    assert "Won</th><td>1<" in ada.client.get(f"/players/{ada.name}").text
    call_command("rebuild_ratings", verbosity=0)
    assert not Rating.objects.exists()
    # One for each line that is not a void. The report that was replaced is gone.
    assert Result.objects.count() == 3


def test_an_organisers_version_of_an_online_game_is_not_a_second_game(club):
    season = club(2)
    ada, bob = season.people
    season.table(season.people)[0].do("resign")
    run_due_jobs()
    assert season.points() == [0, 100]
    before, url = listed(ada.client), f"matches/{season.campaign.matches.get().pk}"
    season.post(ada, url, "correct", reason="Why", **season.places([ada, bob]))
    assert (season.points(), listed(ada.client)) == ([100, 0], before)
    season.post(ada, url, "void", reason="Why")
    assert (season.points(), listed(ada.client)) == ([0, 0], before)


def test_a_held_place_is_named_and_found_and_its_games_go_to_whoever_claims_it(with_gran, member):
    ada, gran = with_gran.organiser, member("Margaret", cookie=True)
    (row,) = listed(ada.client, opponent="ZOE")
    assert "Gran Zoë" in row
    gran.client.post(f"/claim/{with_gran.campaign.members.get(player=None).key}")
    assert ["1st of 3" in each for each in listed(gran.client)] == [True]
    assert listed(ada.client, opponent="marg") == [row.replace("Gran Zoë", "Margaret")]
    assert listed(ada.client, opponent="zoe") == []

    page(gran, "/me/delete", name="Margaret")
    assert "Former agent" in listed(ada.client)[0]
    assert not re.search("margaret|gran zo", everything_stored())


def test_strangers_learn_nothing_of_who_played(with_gran, member, client):
    ada, bob = with_gran.people
    for path in (f"/players/{ada.name}", f"/players/{ada.name}/games"):
        assert "Gran" in listed(bob.client, path)[0]
        for stranger in (client, member(cookie=True).client):
            assert ["With" in row for row in listed(stranger, path)] == [False]
    for stranger in (client, member(cookie=True).client):
        for sought in ("gran", bob.name):
            assert listed(stranger, f"/players/{ada.name}/games", opponent=sought) == []


@pytest.fixture
def evening(member, guest):
    """A member hosts three guests."""
    host = member("ada", cookie=True, password=PASSWORD)
    host.client.post("/evenings", {"code": Tv().code})
    campaign, guests = Campaign.objects.get(), [guest(name) for name in ("Sam", "Sam", "Tess")]
    for each in guests:
        each.client.post(f"/join/{campaign.invite}")
    return Club(campaign.id, [host, *guests])


def test_guests_are_listed_by_their_names_in_the_evening_until_renamed(evening, member):
    ada, _sam, second_sam, _tess = evening.people
    evening.played_on_paper(evening.people)
    assert "With Sam, Sam 2, Tess" in listed(ada.client, opponent="sam 2")[0]
    Desk(member(cookie=True, is_staff=True)).impose("rename", second_sam)
    assert re.search(r"With Sam, Agent \d+, Tess", listed(ada.client)[0])


def test_a_guests_games_go_to_their_account_even_if_it_has_played_that_evening(evening):
    ada, sam, other, tess = evening.people
    evening.played_on_paper([ada, other, tess])
    match = evening.played_on_paper([sam, other, tess], [2, 1, 3])
    log_in(ada.name, client=sam.client)
    assert [row[-8:] for row in listed(ada.client)] == ["2nd of 3", "1st of 3"]
    places = {f"place-{pk}": rank for pk, rank in zip(match.seating, [3, 2, 1], strict=True)}
    evening.post(ada, f"matches/{match.pk}", "correct", reason="Why", **places)
    assert [row[-8:] for row in listed(ada.client)] == ["3rd of 3", "1st of 3"]


def test_a_report_keeps_its_meaning_when_a_pad_turns_the_seats(club):
    season = club(3)
    ada, bob, cleo = people = season.people
    match = season.paper_match(people)
    season.post(ada, f"matches/{match.pk}", "report", **season.places(people))
    season.post(bob, f"matches/{match.pk}", "scorepad", dealer=season.place_of(cleo).pk)
    season.confirm(bob, match)
    assert season.points() == [100, 50, 0]
    assert listed(cleo.client)[0].endswith("3rd of 3")


def test_standings_cost_no_query_a_match(club):
    season = club(3)
    campaign = season.campaign
    for played in (1, 2, 3):
        season.played_on_paper(season.people)
        with CaptureQueriesContext(connection) as queries:
            assert len(Season.of(campaign).results) == played
        assert len(queries) == 3
