import pytest
from django.test import Client

from games.engine.refusals import Unauthenticated
from games.tables import rate_limits
from games.tables.models import Table
from tests.games.tables.screen import Tv
from tests.support.api import accepted, refusal

# Codes have no vowels.
WRONG = "AEIOU"


@pytest.fixture
def tv(transactional_db):
    return Tv()


def test_a_code_pairs_in_any_case_and_with_spaces_and_turns_room_mode_on(member, tv):
    host = member().host()
    assert (tv.showing(), host.look()["room"]) == ("", False)
    assert host.do("screens", code=f" {' '.join(tv.code.lower())} ")["room"]
    assert tv.showing() == tv.shown()["id"] == host.table_id


def test_a_screen_keeps_its_code_and_another_has_its_own(tv):
    assert Tv(tv.client).code == tv.code != Tv().code


def test_a_newcomer_opens_a_room_with_the_code_and_a_wrong_one_leaves_no_table(tv):
    phone, form = Client(), {"nickname": "Sam", "game": "ambassadors"}
    assert phone.post("/pair", form | {"code": WRONG}).status_code == 404
    assert not Table.objects.exists()
    opened = phone.post("/pair", form | {"code": tv.code})
    assert opened.url == f"/tables/{tv.showing()}"
    assert (tv.shown()["room"], tv.shown()["host"]["name"]) == (True, "Sam")


def test_only_the_host_pairs_and_unpairs(seated, tv):
    host, bob, _cy = seated()
    assert refusal(bob.post("screens", code=tv.code)) == (403, "not_host")
    assert not host.do("screens", code=tv.code)["room"]
    assert refusal(bob.send("DELETE", f"{bob.path}/screens")) == (403, "not_host")
    assert tv.connect(host.table_id) is None
    accepted(host.send("DELETE", f"{host.path}/screens"))
    assert tv.showing() == ""
    with pytest.raises(Unauthenticated):
        tv.connect(host.table_id)


def test_a_busy_screen_is_taken_only_by_its_own_host_or_once_it_is_free(member, tv):
    ada, bob = member().host(), member().host()
    ada.do("screens", code=tv.code)
    assert refusal(bob.post("screens", code=tv.code)) == (409, "screen_busy")
    second = ada.host()
    second.do("screens", code=tv.code)
    assert tv.showing() == second.table_id
    tv.client.post("/tv")
    bob.do("screens", code=tv.code)
    bob.do("resign")
    ada.do("screens", code=tv.code)
    assert tv.showing() == ada.table_id


def test_guessing_codes_is_limited_on_the_page_and_the_api_together(member, tv, clock, limits_on):
    host = member(cookie=True).host()
    for _guess in range(rate_limits.SCREEN_CODES.per_player):
        assert refusal(host.post("screens", code=WRONG)) == (404, "unknown_code")
    assert refusal(host.post("screens", code=tv.code)) == (429, "rate_limited")
    assert host.client.post("/pair", {"table": host.table_id, "code": tv.code}).status_code == 429
    assert tv.showing() == ""


def test_a_screen_watches_the_private_table_that_it_is_paired_with_and_no_other(member, tv):
    host = member().host(visibility="private")
    assert refusal(member().at(host.table_id).post("screens", code=tv.code)) == (404, "not_found")
    host.do("screens", code=tv.code)
    assert (tv.shown()["id"], tv.connect(host.table_id)) == (host.table_id, None)
    assert tv.client.get(f"/api/v1{host.path}").status_code == 401
    for screen, table_id in [(tv, host.host().table_id), (Tv(), host.table_id)]:
        with pytest.raises(Unauthenticated):
            screen.connect(table_id)


def test_a_screen_in_a_spys_own_browser_shows_only_what_is_public(ambassadors_table, member):
    game = ambassadors_table()
    spy, browser = game.spies[0], Client()
    browser.force_login(game[spy].player.account)
    game.move(spy, game.diplomat)
    tv = Tv(browser)
    game[0].do("screens", code=tv.code)
    assert tv.shown() == member().at(game.table_id).look()
    assert tv.connect(game.table_id) is None
    assert [card for card in game.state.cards if card in tv.load().text] == []
    assert game.state.cards[spy] in browser.get(f"/tables/{game.table_id}").text


@pytest.mark.parametrize("odd", ["", "\0", "%s %(x)s", "9" * 5000], ids=lambda odd: repr(odd[:9]))
def test_no_value_in_the_pairing_form_gives_a_500(member, tv, odd):
    phone = member(cookie=True).client
    for field in ("code", "game", "table"):
        form = {"code": tv.code, "game": "ambassadors", field: odd}
        assert phone.post("/pair", form).status_code in (404, 422)
