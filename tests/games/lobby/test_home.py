import re

import pytest
from django.test import Client

from accounts.models import Player
from games.tables.models import Table
from tests.support.playing import play_on

PLAY = "/games/black_spy/play"


def test_the_front_page_offers_three_ways_in_and_asks_for_nothing(transactional_db, client):
    page = client.get("/").text.partition("<main")[2].partition("</main>")[0]

    assert re.findall(r'href="/games/with/(\w+)"', page) == ["bots", "friends", "tv"]
    assert not re.search("<input|<button", page)
    assert all(f">{seats} players<" in page for seats in ("3–6", "7–24", "2–6", "2"))


def test_hosting_needs_just_a_nickname(transactional_db, client):
    response = client.post(PLAY, {"against": "friends", "nickname": "  Zoë 🕵 "})

    table = Table.objects.get()
    assert response.url == f"/tables/{table.id}"
    assert (table.status, table.host.name, table.host.kind) == ("open", "Zoë 🕵", "guest")


@pytest.mark.parametrize(
    ("nickname", "reason"),
    [(" ", "Choose a nickname"), ("x" * 31, "1 to 30 characters"), ("a\u202eb", "invisible")],
)
def test_a_bad_nickname_is_refused_with_its_reason(transactional_db, client, nickname, reason):
    response = client.post(PLAY, {"against": "friends", "nickname": nickname})

    assert (response.status_code, reason in response.text) == (422, True)
    assert not Player.objects.exclude(kind=Player.Kind.BOT).exists()


def test_twenty_phones_on_one_address_all_get_in(transactional_db, limits_on):
    statuses = {Client().post(PLAY, {"against": "bots"}).status_code for _phone in range(20)}

    assert statuses == {302}
    assert Table.objects.filter(status="playing", clock="untimed").count() == 20


def test_the_lobby_lists_own_turns_invitations_and_public_tables_only(member, client):
    ada, ben = member("Ada", cookie=True), member("Ben")
    own = ada.client.post(PLAY, {"against": "bots"}).url
    inviting, public, unlisted = (ben.host(visibility=v) for v in ("private", "public", "link"))
    inviting.do("invitations", name="ada")

    page = ada.client.get("/").text

    assert page.index(own) < page.index(inviting.path) < page.index(public.path)
    assert "Your turn" in page
    assert "Ben invites you" in page
    assert unlisted.path not in page
    assert inviting.path not in client.get("/lobby/lists").text


def test_only_tables_with_a_free_seat_are_listed_as_open(seated, client):
    joinable = seated(1, seats=3, start=False, visibility="public")[0]
    full, running, paused = (
        seated(1, bots=["easy"] * 2, start=start, visibility="public")[0]
        for start in (False, True, True)
    )
    paused.do("pause")

    to_join, to_watch = client.get("/").text.split("Games to watch")

    tables = (joinable, full, running, paused)
    assert [table.path in to_join for table in tables] == [True, False, False, False]
    assert [table.path in to_watch for table in tables] == [False, True, True, True]
    assert "About to start" in to_watch


def test_a_profile_counts_every_game_but_links_only_public_ones(seated, client):
    public = seated(visibility="public", options={"deals": 1})
    unlisted = public[0].host(options={"deals": 1})
    for _bot in range(2):
        unlisted.do("bots", level="easy")
    unlisted.do("start")
    for host in (public[0], unlisted):
        play_on(host.table_id)

    page = client.get(f"/players/{public[0].name.upper()}").text

    assert "<td>2</td>" in page
    assert public[0].path in page
    assert "of 3" in page
    assert unlisted.path not in page


@pytest.mark.parametrize(
    "path", ["/players/nobody", "/players/a%00", "/games/chess/rules", "/tables/%00", "/tables/x"]
)
def test_an_unknown_address_is_a_plain_404(transactional_db, client, path):
    response = client.get(path)

    assert response.status_code == 404
    assert "default-src 'self'" in response["Content-Security-Policy"]
