"""What a member's front page says of their own games, ratings and campaigns."""

import re
from datetime import timedelta

from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.campaigns.models import Night
from games.ratings.models import Rating
from tests.support.playing import run_due_jobs


def duel(winner, loser):
    table = winner.host("infiltration", 2)
    loser.at(table.table_id).do("join")
    table.do("start")
    loser.at(table.table_id).do("resign")
    run_due_jobs()
    return table


def schedule(season, days_ahead, place):
    day = season.campaign.today + timedelta(days=days_ahead)
    plan = {"day": day, "time": "19:00", "place": place, "weeks_apart": 1, "times": 1}
    season.post(season.organiser, "nights", "schedule", **plan)
    return f"nights/{Night.objects.get(place=place).pk}"


def front_page(person):
    return person.client.get("/").text.partition("<main")[2]


def test_a_recent_game_says_who_won_with_their_portrait(member, guest):
    ada, sam = member("Ada", cookie=True), guest("<b>Sam")
    lost, _won = duel(sam, ada), duel(ada, sam)

    newest, older = front_page(ada).partition("Played lately")[2].split("<li>")[1:]

    assert "You won" in newest
    assert "Won by &lt;b&gt;Sam<" in older
    assert lost.path in older
    assert lost.look()["players"][0]["portrait"] in older


def test_a_shared_win_on_paper_names_the_other_winner(club):
    season = club(3)
    ada, ben, cleo = season.people
    season.played_on_paper(season.people, ranks=[1, 1, 3])

    assert f"You won, with {ada.name}<" in front_page(ben)
    assert f"Won by {ada.name}, {ben.name}<" in front_page(cleo)


def test_a_member_sees_their_own_rating(member):
    ada, ben = member(cookie=True), member(cookie=True)
    assert "to earn a rating" in front_page(ada)
    duel(ada, ben)

    for person in (ada, ben):
        shown = Rating.objects.get(player=person.player).skill.shown
        assert re.findall(r'class="rating">(\d+)<', front_page(person)) == [str(shown)]


def test_the_next_night_is_the_first_that_is_on_in_ones_own_campaigns(club, member):
    season = club(2)
    ada, ben = season.people
    schedule(season, 9, "The attic")
    season.post(ada, schedule(season, 2, "The station"), "cancel")
    season.post(ada, schedule(season, 5, "The cellar"), "no")

    assert re.findall("The (?:attic|station|cellar)", front_page(ada)) == ["The cellar"]
    assert "Not coming" in front_page(ada)
    assert "Coming?" in front_page(ben)
    assert "Thursday Club" not in front_page(member(cookie=True))


def test_more_games_and_campaigns_take_no_more_queries(club, member, guest):
    season = club(3)
    ada, ben, _cleo = season.people

    def queries_after_more_of_everything(number):
        duel(ada, ben)
        duel(guest(), ada)
        season.played_on_paper(season.people)
        schedule(season, number, f"Room {number}")
        ada.send("POST", "/campaigns", {"name": "Another", "games": ["black_spy"]})
        ada.host()
        member().host(visibility="public")
        front_page(ada)
        with CaptureQueriesContext(connection) as queries:
            assert "Played lately" in front_page(ada)
        return len(queries)

    assert len({queries_after_more_of_everything(number) for number in (1, 2, 3)}) == 1
