import json
import re

import pytest
from django.test import Client

from games.rules.black_spy.cards import DECK
from games.tables import storage


def boot_of(response):
    return json.loads(re.search(r'id="boot"[^>]*>(.*?)</script>', response.text)[1])


def cards_in(response):
    return set(re.findall(r"[a-z]+-\d+[a-f]?", response.text)) & set(DECK)


def test_a_first_page_load_holds_no_card_that_its_viewer_may_not_know(seated, guest, client):
    host = seated(2, bots=["easy"], seats=4, start=False)[0]
    player, spectator = guest().at(host.table_id), guest().at(host.table_id)
    player.do("join")
    host.do("start")
    drawn = {draw["card"] for round_ in spectator.events()[0]["draws"] for draw in round_}
    pages = [each.get(host.path) for each in (player.client, spectator.client, client)]

    assert [cards_in(page) for page in pages] == [
        drawn | set(player.look()["view"]["hand"]),
        drawn,
        set(),
    ]
    for page in pages:
        assert storage.load(host.table_id).seed not in page.text
        assert "no-store" in page["Cache-Control"]


def test_a_name_cannot_break_out_of_the_page(guest, client):
    name = "</script><script>alert(1)"
    host = guest(name).host()

    for page in (host.client.get(host.path), client.get(host.path), host.client.get("/")):
        assert "<script>alert" not in page.text
    assert boot_of(host.client.get(host.path))["table"]["host"]["name"] == name


def test_a_private_table_is_hidden_even_from_its_link(member, guest, client):
    host = member().host(visibility="private")

    assert client.get(host.path).status_code == 404
    assert guest().client.get(host.path).status_code == 404
    assert client.post(host.path, {"nickname": "Eve", "join": ""}).status_code == 404


def test_someone_who_loses_the_last_seat_is_told_and_watches(seated, client):
    host = seated(start=False)[0]

    page = client.post(host.path, {"nickname": "Late", "join": ""}, follow=True)

    assert "Every seat is taken" in page.text
    assert boot_of(page)["table"]["seat"] is None


@pytest.mark.parametrize("mangle", [str.upper, "{}.".format, "{})".format, "{}/".format])
def test_a_link_survives_being_typed_or_pasted(member, client, mangle):
    host = member().host()

    assert client.get(f"/tables/{mangle(host.table_id)}").url == host.path


@pytest.mark.parametrize(
    ("public", "lan", "asked_at", "site", "reachable"),
    [
        ("", "", "localhost:8000", "http://localhost:8000", False),
        ("", "", "[::1]:8000", "http://[::1]:8000", False),
        ("", "http://192.0.2.7:8000", "127.0.0.1:8000", "http://192.0.2.7:8000", True),
        ("", "http://192.0.2.7:8000", "den.local:8000", "http://den.local:8000", True),
        (
            "https://spies.example",
            "http://192.0.2.7:8000",
            "localhost",
            "https://spies.example",
            True,
        ),
    ],
)
def test_an_invitation_uses_an_address_that_others_can_reach(
    member, settings, public, lan, asked_at, site, reachable
):
    settings.PUBLIC_URL, settings.LAN_URL, settings.ALLOWED_HOSTS = public, lan, ["*"]
    host = member(cookie=True).host()

    invitation = boot_of(host.client.get(host.path, headers={"Host": asked_at}))["invitation"]

    assert (invitation["link"], invitation["reachable"]) == (site + host.path, reachable)


def test_an_unknown_host_name_is_told_which_setting_to_change(transactional_db):
    response = Client().get("/", headers={"Host": "elsewhere.example"})

    assert (response.status_code, "SPYHUB_PUBLIC_URL" in response.text) == (400, True)
