"""Someone who has only played bots is asked for a nickname before they meet other people."""

import pytest
from django.test import Client

from games.tables.models import Table
from tests.games.tables.screen import Tv

EMPTY_FIELD = 'autocomplete="nickname" value=""'


@pytest.fixture(params=["en", "es"])
def unnamed(transactional_db, request):
    client = Client()
    language = {"Accept-Language": request.param}
    client.bots = client.post("/games/infiltration/play", {"against": "bots"}, headers=language).url
    return client


def names_at(host):
    return [player["name"] for player in host.look()["players"]]


def test_a_friends_invitation_asks_them_but_their_own_table_does_not(unnamed, member):
    host = member("Ada").host()

    assert "initial_data" in unnamed.get(unnamed.bots).context
    assert EMPTY_FIELD in unnamed.get(host.path).text
    assert unnamed.post(host.path, {"join": ""}).status_code == 422
    unnamed.post(host.path, {"join": "", "nickname": "Sam"})

    assert names_at(host) == ["Ada", "Sam"]
    assert "initial_data" in unnamed.get(member().host().path).context


def test_hosting_and_pairing_ask_them(unnamed):
    assert "/games/black_spy/host" in unnamed.get("/games/with/friends").text
    hosting = unnamed.post("/games/black_spy/play", {"against": "friends"})
    pairing = unnamed.post("/pair", {"game": "black_spy", "code": Tv().code})

    for page in (hosting, pairing):
        assert (page.status_code, EMPTY_FIELD in page.text) == (422, True)
    assert not Table.objects.filter(game="black_spy").exists()

    unnamed.post("/games/black_spy/play", {"against": "friends", "nickname": "Sam"})

    assert Table.objects.get(game="black_spy").host.name == "Sam"
    assert "/games/black_spy/host" not in unnamed.get("/games/with/friends").text


def test_someone_who_chooses_to_be_called_guest_is_not_asked_again(unnamed, member):
    host = member().host()

    page = unnamed.post(host.path, {"watch": "", "nickname": "Guest"}, follow=True)

    assert "initial_data" in page.context


def test_a_guest_changes_their_nickname_and_a_member_cannot(guest, member):
    sam, ada = guest("Sam"), member("Ada", cookie=True)

    assert sam.client.post("/me/nickname", {"nickname": "admin"}).status_code == 422
    for person in (sam, ada):
        person.client.post("/me/nickname", {"nickname": "Kim"})

    assert [names_at(person.host()) for person in (sam, ada)] == [["Kim"], ["Ada"]]
