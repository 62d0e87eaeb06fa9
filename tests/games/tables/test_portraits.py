"""Portraits at tables, and the page on which they are changed."""

import io
import json
import re
from zipfile import ZipFile

import pytest

from accounts.portraits import codes, drawing
from tests.games.tables.fake_socket import Socket
from tests.support.account_pages import log_in, sign_up
from tests.support.pages import page

# In a turban, which nobody begins with.
CHOSEN, OTHER = "cdefbhbab", "kbahchaad"


def choose(caller, code, path="/me/portrait", **extra):
    return caller.client.post(path, codes.letters_of(code) | extra)


def shown_on(html):
    return re.search(r'id="likeness"><img[^>]*/(\w+)\.svg', html)[1]


def faces(visitor):
    return [player["portrait"] for player in visitor.look()["players"]]


def spoken(visitor):
    return [line["portrait"] for line in visitor.look("messages")["items"]]


def test_a_table_of_24_has_24_colours(member):
    host = member().host("ambassadors", seats=24)
    for _bot in range(23):
        host.do("bots", level="easy")
    assert faces(host)[0] == host.player.portrait
    assert len({codes.letters_of(code)["colour"] for code in faces(host)}) == 24


def test_of_two_who_chose_alike_the_first_to_sit_keeps_it_whatever_their_seats(guest):
    host, leaver, early, late = (guest(name) for name in ("Ada", "Bo", "Cy", "Di"))
    choose(host, OTHER)
    host = host.host(seats=4)
    for twin in (early, late):
        choose(twin, CHOSEN)
    choose(leaver, "a" * 9)
    for person in (leaver, early):
        person.at(host.table_id).do("join")
    leaver.at(host.table_id).do("resign")
    late.at(host.table_id).do("join")

    _host, altered, kept = faces(host)
    assert (kept, codes.is_valid(altered), altered[0] == CHOSEN[0]) == (CHOSEN, True, False)
    early.at(host.table_id).do("resign")
    assert faces(host) == [OTHER, altered]


def test_a_change_reaches_open_sockets_and_earlier_messages(seated, guest):
    [sam] = seated(1, bots=["easy", "easy"], host=guest())
    before = faces(sam)
    assert sam.do("messages", text="Hello")["portrait"] == before[0]
    socket = Socket(sam.table_id)
    socket.frames()

    choose(sam, CHOSEN)

    [table] = (json.loads(frame)["table"] for frame in socket.frames())
    own, *others = (player["portrait"] for player in table["players"])
    assert (own[1:], others, table["chat_edits"]) == (CHOSEN[1:], before[1:], 1)
    assert spoken(sam) == [own]


def test_a_spectator_speaks_with_their_own_face(seated, guest):
    watcher = guest().at(seated()[0].table_id)
    choose(watcher, CHOSEN)
    assert watcher.do("messages", text="Hello")["portrait"] == CHOSEN


def test_faces_go_on_to_a_rooms_next_game_and_not_into_the_record(seated):
    host, leaver = seated(2, game="infiltration", room=True, rated=False)
    before = faces(host)
    leaver.do("resign")
    assert "portrait" not in host.look("record")["players"][0]
    assert faces(host.at(host.do("rematch")["id"]))[0] == before[0]


def test_a_stand_in_does_not_change_a_seats_face(seated):
    host, leaver, _third = seated()
    before = faces(host)
    leaver.do("resign")
    assert (host.look()["players"][1]["bot"], faces(host)) == (True, before)


@pytest.mark.parametrize("account", ["new", "old", "old with its own"])
def test_a_guests_portrait_follows_them_unless_the_account_has_chosen(guest, account):
    sam = guest().host()
    choose(sam, CHOSEN)
    if account == "new":
        sign_up("Samantha", sam.client)
    else:
        earlier = guest("Earlier")
        if account == "old with its own":
            choose(earlier, OTHER)
        sign_up("Samantha", earlier.client)
        log_in("Samantha", client=sam.client)
    wanted = OTHER if account == "old with its own" else CHOSEN
    assert (shown_on(page(sam, "/me/portrait")), faces(sam)) == (wanted, [wanted])


def test_it_is_in_their_download_and_goes_with_their_account(guest, member, clock):
    sam = guest("Sam")
    choose(sam, CHOSEN)
    sam = sam.host("infiltration", seats=2)
    rival = member().at(sam.table_id)
    rival.do("join")
    sam.do("start")
    sam.do("resign")
    clock.skip(2 * 86400)
    choose(sam, OTHER)
    assert faces(rival)[0] == CHOSEN
    with ZipFile(io.BytesIO(sam.client.post("/me/data").content)) as archive:
        assert json.loads(archive.read("account.json"))["portrait"] == OTHER
        assert archive.read("portrait.svg").decode() == drawing.draw(OTHER)

    assert "Your account is deleted" in page(sam, "/me/delete", name="Sam")

    sam.player.refresh_from_db()
    assert sam.player.chosen_portrait == ""
    assert codes.letters_of(faces(rival)[0])["hat"] != codes.letters_of(CHOSEN)["hat"]


def test_a_preview_a_surprise_or_a_bad_part_saves_nothing(guest):
    sam = guest()
    assert shown_on(choose(sam, CHOSEN, preview="").text) == CHOSEN
    assert shown_on(choose(sam, CHOSEN, surprise="").text) not in (CHOSEN, sam.player.portrait)
    refused = choose(sam, CHOSEN, clothes="z").text
    assert "z is not one of the available choices" in refused
    assert shown_on(refused) == CHOSEN[:-1] + sam.player.portrait[-1]
    assert shown_on(page(sam, "/me/portrait")) == sam.player.portrait


def test_saving_goes_back_to_a_page_of_this_site_only(guest):
    sam = guest().host()
    assert choose(sam, CHOSEN, f"/me/portrait?next={sam.path}").url == sam.path
    for elsewhere in ("//example.org", "https://example.org", "home"):
        assert choose(sam, CHOSEN, f"/me/portrait?next={elsewhere}").url == "/me/portrait"


def test_changes_are_limited_and_a_refused_one_stays_on_the_page(guest, clock, limits_on):
    sam = guest()
    assert {choose(sam, CHOSEN).status_code for _each in range(20)} == {302}
    assert shown_on(choose(sam, OTHER).text) == OTHER
    assert shown_on(page(sam, "/me/portrait")) == CHOSEN


def test_a_campaigns_roster_shows_members_and_held_places(club):
    season = club(2)
    choose(season.organiser, CHOSEN)
    season.post(season.organiser, "members", "hold", name="Gran")
    for person in season.people:
        roster = season.read(person, "members")
        assert f"/{CHOSEN}.svg" in roster
        assert f"/{codes.generate('Gran')}.svg" in roster
