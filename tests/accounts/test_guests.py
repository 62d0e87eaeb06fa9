from accounts.models import Player, User
from games.tables.models import Placing
from tests.accounts.visits import log_in, sign_up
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


def test_logging_in_never_gives_one_person_two_seats_at_a_table(guest, client):
    sign_up("Samantha", client)
    sam = guest("Sam").host()
    client.post(f"/api/v1{sam.path}/join", content_type="application/json")

    log_in("Samantha", client=sam.client)

    table = sam.look()
    assert table["seat"] == 1
    assert [player["name"] for player in table["players"]] == ["Sam", "Samantha"]


def test_logging_out_does_not_bring_the_guest_back(guest):
    sam = guest("Sam")
    sign_up("Samantha", sam.client)

    sam.client.post("/accounts/logout/")

    assert sam.send("GET", "/me/tables").status_code == 401
