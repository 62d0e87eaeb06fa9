import json
from urllib.parse import urlsplit

import pytest
from django.test import Client

from tests.games.tables.fake_socket import Socket
from tests.support.api import Visitor, refusal


@pytest.fixture
def game(ambassadors_table):
    return ambassadors_table(room=True, rated=False, options={"rounds": 1})


def offer(host, seat):
    return urlsplit(host.do(f"seats/{seat}/move")["link"]).path


def take(game, link, client=None):
    """A phone that has never seen the site, unless one is given."""
    client = client or Client()
    assert client.post(link).url == f"/tables/{game.table_id}"
    return Visitor(client, None, game.table_id)


def browser_of(visitor):
    client = Client()
    client.force_login(visitor.player.account)
    return client


def test_the_new_phone_gets_the_seat_with_its_secrets_and_notes_and_the_old_loses_them(
    game, member
):
    seat = game.spies[-1]
    old = game[seat]
    old.note(2, "Trusts me")
    before, action, socket = old.look(), old.action(), Socket(game.table_id, old.player.pk)
    new = take(game, offer(game[0], seat))
    for field in ("seat", "view", "prompts", "players"):
        assert new.look()[field] == before[field]
    assert new.look("notes")["items"] == [{"seat": 2, "text": "Trusts me"}]
    assert (
        refusal(old.get("notes")) == refusal(old.post("actions", **action)) == (403, "not_seated")
    )
    new.do("actions", **action)
    onlooker = member().at(game.table_id)
    assert (old.look(), old.events()) == (onlooker.look(), onlooker.events())
    assert json.loads(socket.frames()[-1])["table"] == onlooker.look()


def test_everyone_is_told_and_only_once_the_link_is_confirmed(game):
    link, before = offer(game[0], 3), game[1].events()
    assert Client().get(link).status_code == 200
    assert game[1].events() == before
    take(game, link)
    for visitor in game.visitors:
        assert visitor.events()[-1].items() >= {"type": "seat_moved", "seat": 3}.items()


def test_a_link_works_once_and_spends_the_others_for_that_seat(game):
    first = offer(game[0], 3)
    game.clock.skip(1)
    second = offer(game[0], 3)
    phone = take(game, first)
    assert [Client().post(link).status_code for link in (first, second, first + "x")] == [404] * 3
    assert phone.look()["seat"] == 3


def test_a_link_lasts_ten_minutes(game):
    game[0].do("pause")
    links = [offer(game[0], seat) for seat in (3, 4)]
    game.clock.skip(599)
    assert take(game, links[0]).look()["seat"] == 3
    game.clock.skip(2)
    assert Client().post(links[1]).status_code == 404


@pytest.mark.parametrize("settings", [{"room": True}, {"rated": False}], ids=["rated", "online"])
def test_seats_move_only_in_an_unrated_room(seated, settings):
    assert refusal(seated(**settings)[0].post("seats/1/move")) == (403, "not_a_room")


def test_only_the_host_moves_a_seat_and_only_a_persons(seated):
    host, bob = seated(2, bots=["easy"], room=True)
    assert refusal(bob.post("seats/0/move")) == (403, "not_host")
    for seat in (2, 3):
        assert refusal(host.post(f"seats/{seat}/move")) == (409, "not_a_person")


def test_a_phone_that_has_a_seat_cannot_take_a_second(game):
    assert browser_of(game[0]).post(offer(game[0], 3)).status_code == 409
    assert game[3].look()["seat"] == 3


def test_hosting_goes_with_the_hosts_own_seat_into_the_next_game(game):
    new = take(game, offer(game[0], 0))
    assert (new.look()["hosting"], game[0].look()["hosting"]) == (True, False)
    game.night().deport(3)
    again = new.do("rematch")
    assert (again["seat"], again["players"][0]["name"]) == (0, game[0].name)
    assert game[0].at(again["id"]).look()["seat"] is None


def test_resigning_a_moved_seat_does_not_hand_it_back_to_a_phone_that_now_has_another(game):
    new = take(game, offer(game[0], 1))
    take(game, offer(game[0], 2), browser_of(game[1]))
    new.do("resign")
    assert game[1].look()["seat"] == 2
