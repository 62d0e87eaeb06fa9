import pytest

from tests.games.tables.screen import Tv
from tests.support.api import accepted, refusal


def names(table):
    return [player["name"] for player in table["players"]]


def test_a_room_grows_as_people_join_up_to_the_most_that_the_game_allows(guest):
    host = guest().host("ambassadors", 7, room=True)
    sizes = [guest().at(host.table_id).do("join")["seats"] for _guest in range(23)]
    assert sizes == [7] * 6 + [*range(8, 25)]
    assert refusal(guest().at(host.table_id).post("join")) == (409, "table_full")
    assert len(set(names(host.do("start")))) == 24


def test_the_host_frees_a_seat_and_a_room_starts_with_those_who_are_left(seated):
    host, gone, *others = seated(8, game="ambassadors", room=True, start=False)
    assert refusal(gone.send("DELETE", f"{host.path}/seats/2")) == (403, "not_host")
    assert refusal(host.send("DELETE", f"{host.path}/seats/0")) == (409, "not_removable")
    accepted(host.send("DELETE", f"{host.path}/seats/1"))
    started = host.do("start")
    assert (started["seats"], gone.look()["seat"]) == (7, None)
    assert [other.look()["seat"] for other in others] == [1, 2, 3, 4, 5, 6]
    assert refusal(host.send("DELETE", f"{host.path}/seats/2")) == (409, "started")


def test_a_room_does_not_start_with_too_few(seated):
    host, *_others = seated(6, game="ambassadors", seats=7, room=True, start=False)
    assert refusal(host.post("start")) == (409, "seats_free")


def test_playing_again_keeps_everyone_in_their_seat_and_the_screen_on(ambassadors_table):
    game, tv = ambassadors_table(room=True, options={"rounds": 1}), Tv()
    host = game[0]
    host.do("screens", code=tv.code)
    game.night().deport(3)
    assert refusal(game[1].post("rematch")) == (403, "not_host")
    again = host.do("rematch")
    assert again["id"] == game[1].look()["rematch"] == tv.showing() != game.table_id
    assert (names(again), again["options"]) == (names(host.look()), host.look()["options"])
    assert [visitor.do("rematch")["seat"] for visitor in game.visitors] == [*range(7)]
    assert host.at(again["id"]).do("start")["room"]


def _turn_to(game, host, tv):
    host.client.force_login(host.player.account)
    assert f'value="{tv.code}"' in host.client.get("/pair").text
    return host.client.post("/pair", {"game": game, "code": tv.code}).url.removeprefix("/tables/")


@pytest.mark.parametrize("offered_again", [False, True])
def test_another_game_takes_every_phone_along_and_seats_those_who_fit(
    ambassadors_table, offered_again
):
    game, tv = ambassadors_table(room=True, options={"rounds": 1}), Tv()
    phones = game.visitors
    phones[0].do("screens", code=tv.code)
    game.night().deport(3)
    if offered_again:
        again = phones[0].do("rematch")["id"]
        phones = [phone.at(again) for phone in phones]

    following = _turn_to("logical_spies", phones[0], tv)

    assert {phone.look()["rematch"] for phone in phones} == {following} == {tv.showing()}
    assert phones[1].look()["status"] == ("abandoned" if offered_again else "finished")
    assert [phone.at(following).look()["seat"] for phone in phones] == [*range(6), None]


def test_another_game_takes_nobody_from_one_that_is_running(ambassadors_table):
    game, tv = ambassadors_table(room=True), Tv()
    game[0].do("screens", code=tv.code)

    following = _turn_to("black_spy", game[0], tv)

    assert (game[1].look()["status"], game[1].look()["rematch"]) == ("playing", None)
    assert game[1].at(following).look()["seat"] is None


def test_a_stranger_who_takes_the_screen_takes_nobody_with_it(ambassadors_table, member):
    game, tv = ambassadors_table(room=True, options={"rounds": 1}), Tv()
    game[0].do("screens", code=tv.code)
    game.night().deport(3)

    member(cookie=True).client.post("/pair", {"game": "black_spy", "code": tv.code})

    assert (len(tv.shown()["players"]), game[1].look()["rematch"]) == (1, None)
