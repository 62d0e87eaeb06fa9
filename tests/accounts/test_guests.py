import re

import pytest
from django.test import Client

from accounts.models import Player, User
from games.tables.models import Placing
from tests.support.account_pages import PASSWORD, log_in, sign_up
from tests.support.pages import page
from tests.support.playing import play_on


def game_against_bots(person):
    host = person.host(options={"deals": 1})
    for _bot in range(2):
        host.do("bots", level="easy")
    host.do("start")
    return host


def test_a_guest_who_signs_up_keeps_finished_and_running_games(guest):
    sam = guest("Sam")
    finished, running = game_against_bots(sam), game_against_bots(sam)
    play_on(finished.table_id)
    hand = running.look()["view"]["hand"]

    sign_up("Samantha", sam.client)

    table = running.look()
    assert table["view"]["hand"] == hand
    assert (table["players"][0]["name"], table["players"][0]["guest"]) == ("Samantha", False)
    assert Placing.objects.get(seat=0).player == User.objects.get().player
    assert not Player.objects.filter(kind=Player.Kind.GUEST).exists()


def test_a_guest_who_logs_in_brings_their_games_along(guest):
    sign_up("Samantha")
    sam = guest("Sam")
    finished, running = game_against_bots(sam), game_against_bots(sam)
    play_on(finished.table_id)

    log_in("Samantha", client=sam.client)

    table = running.move()
    assert (table["hosting"], table["players"][0]["name"]) == (True, "Samantha")
    assert Placing.objects.get(seat=0).player == User.objects.get().player


@pytest.fixture
def seated_twice(guest, member):
    """Sam hosts as a guest, and Sam's account has the next seat. Returns the guest's browser."""
    sam = guest("Sam").host(options={"deals": 1}, clock="untimed")
    member("Samantha", password=PASSWORD).at(sam.table_id).do("join")
    sam.do("bots", level="easy")
    return sam


def agree(client, question, path="/"):
    return client.post(path, {"give_up": re.findall(r'name="give_up" value="([^"]+)"', question)})


def test_logging_in_before_the_start_frees_the_second_seat_once_that_is_agreed(seated_twice):
    log_in("Samantha", client=seated_twice.client)
    question = page(seated_twice, "/")
    assert "Sam leaves before the start." in question
    assert len(seated_twice.look()["players"]) == 3

    agree(seated_twice.client, question)

    table = seated_twice.look()
    assert (table["status"], table["seat"], table["hosting"]) == ("open", 1, True)
    assert [player["name"] for player in table["players"]] == ["Samantha", "Magpie"]


@pytest.mark.parametrize("paused", [False, True])
def test_logging_in_after_the_start_resigns_the_second_seat_once_agreed(seated_twice, paused):
    sam = seated_twice
    sam.do("start")
    if paused:
        sam.do("pause")

    log_in("Samantha", client=sam.client)
    question = page(sam, sam.path)
    assert "Sam resigns and ranks last." in question
    assert [player["bot"] for player in sam.look()["players"]] == [False, False, True]

    assert agree(sam.client, question, sam.path).url == sam.path

    table = sam.do("resume")
    assert (table["seat"], table["hosting"]) == (1, True)
    assert [player["bot"] for player in table["players"]] == [True, False, True]
    play_on(sam.table_id)
    assert sam.look()["result"]["ranks"][0] == 3


def test_a_guest_who_declines_is_as_they_were(seated_twice):
    sam = seated_twice
    other = game_against_bots(sam)
    sam.do("start")
    before = sam.look(), other.look()["view"]
    log_in("Samantha", client=sam.client)

    sam.client.post("/accounts/logout/")

    assert (sam.look(), other.look()["view"]) == before
    assert other.look()["players"][0]["name"] == "Sam"
    assert "Two seats" not in page(sam, "/")


def test_agreeing_to_leave_does_not_resign_a_game_that_has_begun_since(seated_twice):
    sam, phone = seated_twice, Client()
    phone.post(carry_link(sam))
    log_in("Samantha", client=phone)
    question = phone.get("/").text
    sam.do("start")

    assert "Sam resigns and ranks last." in agree(phone, question).text
    assert sam.move()["seat"] == 0


def test_the_question_comes_before_the_page_that_the_login_was_for(seated_twice):
    form = {"login": "Samantha", "password": PASSWORD, "next": "/notices"}
    asked = seated_twice.client.post("/accounts/login/", form, follow=True)
    ((path, _status),) = asked.redirect_chain
    assert agree(seated_twice.client, asked.text, path).url == "/notices"


def test_nothing_is_asked_once_the_shared_game_has_ended(seated_twice):
    other = game_against_bots(seated_twice)
    seated_twice.do("start")
    log_in("Samantha", client=seated_twice.client)
    play_on(seated_twice.table_id)

    assert "Two seats" not in page(seated_twice, "/")
    assert other.look()["players"][0]["name"] == "Samantha"


def carry_link(caller):
    return re.search(r'/carry/[^"]+', page(caller, "/me/carry", make="it"))[0]


@pytest.mark.parametrize("kind", ["guest", "member"])
def test_carrying_to_a_browser_at_the_same_table_asks_first(guest, member, kind):
    sam = guest("Sam").host(clock="untimed")
    there = (guest("Kim") if kind == "guest" else member("Kim", cookie=True)).at(sam.table_id)
    there.do("join")
    sam.do("bots", level="easy")
    sam.do("start")
    link = carry_link(sam)

    question = there.client.post(link).text
    assert f"{'Kim' if kind == 'guest' else 'Sam'} resigns and ranks last." in question
    assert [player["bot"] for player in there.look()["players"]] == [False, False, True]

    assert agree(there.client, question, link).url == "/"
    assert there.look()["seat"] == (0 if kind == "guest" else 1)
    assert sum(player["bot"] for player in there.look()["players"]) == 2


def test_logging_in_after_the_end_leaves_both_results_as_they_were(seated_twice):
    seated_twice.do("start")
    play_on(seated_twice.table_id)

    log_in("Samantha", client=seated_twice.client)

    placings = Placing.objects.order_by("seat").values_list("player__name", "resigned")
    assert list(placings) == [("Sam", False), ("Samantha", False), ("Magpie", False)]


def test_a_member_whose_own_seat_has_moved_away_plays_on_in_the_guests(guest, member):
    sam = guest("Sam").host(room=True)
    member("Samantha", password=PASSWORD).at(sam.table_id).do("join")
    sam.do("bots", level="easy")
    sam.do("start")
    Client().post(sam.do("seats/1/move")["link"])

    log_in("Samantha", client=sam.client)

    assert sam.move()["seat"] == 0


@pytest.mark.parametrize("has_account", [False, True])
def test_a_guest_who_becomes_a_member_takes_the_name_from_another_guest(guest, has_account):
    first = guest("Sam").host()
    second = guest("Someone").at(first.table_id)
    second.do("join")

    if has_account:
        sign_up("Sam")
        log_in("Sam", client=second.client)
    else:
        sign_up("Sam", second.client)

    assert [player["name"] for player in first.look()["players"]] == ["Sam 2", "Sam"]


def test_logging_out_does_not_bring_the_guest_back(guest):
    sam = guest("Sam")
    sign_up("Samantha", sam.client)

    sam.client.post("/accounts/logout/")

    assert sam.send("GET", "/me/tables").status_code == 401
