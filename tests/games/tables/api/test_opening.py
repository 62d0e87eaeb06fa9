"""Tables before the start."""

import pytest
from allauth.account.models import EmailAddress

from games.tables.models import Table
from tests.support.api import accepted, refusal
from tests.support.playing import nothing_changes, run_due_jobs


def names(table):
    return {player["seat"]: player["name"] for player in table["players"]}


def test_setting_one_timer_does_not_undo_the_setting_of_another(member):
    host = member().host("black_spy", 4, clock="slow")

    def clock_after(timers):
        return accepted(host.send("PATCH", host.path, {"timers": timers}))["clock"]

    live = clock_after({})
    clock_after({"pass": 300})
    assert clock_after({"play": 120}) == clock_after({}) == live | {"pass": 300, "play": 120}
    for timers in ({"nap": 5}, {"play": "long"}, {"play": 0}):
        assert refusal(host.send("PATCH", host.path, {"timers": timers})) == (422, "bad_clock")


def test_a_table_that_cannot_be_played_is_not_created(member):
    ada = member()
    clocks = ["fast", 5, {"nap": 5}, {"play": 0.5}, {"play": 1_209_601}, {"play": True}]
    for change, code in [
        ({"game": "chess"}, "unknown_game"),
        *(({"seats": seats}, "bad_seats") for seats in (2, 7)),
        ({"seats": "4"}, "invalid"),
        ({"options": {"deals": 0}}, "invalid"),
        ({"options": {"jokers": 1}}, "unknown_field"),
        ({"visibility": "secret"}, "invalid"),
        *(({"clock": clock}, "bad_clock") for clock in clocks),
    ]:
        body = {"game": "black_spy", "seats": 4} | change
        assert refusal(ada.send("POST", "/tables", body)) == (422, code)
    assert not Table.objects.exists()


def test_joining_takes_the_lowest_free_seat_once(seated, member):
    ada, bob, cy = seated(start=False)
    late = member().at(ada.table_id)
    assert (ada.look()["seat"], cy.do("join")["seat"]) == (0, 2)
    assert refusal(late.post("join")) == (409, "table_full")
    bob.do("resign")
    assert refusal(ada.post("start")) == (409, "seats_free")
    assert late.do("join")["seat"] == 1


def test_only_the_host_arranges_the_table_and_only_before_the_start(seated):
    ada, bob = seated(2, bots=["easy"], start=False)
    requests = [
        ("POST", "/bots", {"level": "easy"}),
        ("DELETE", "/seats/2", None),
        ("PATCH", "", {"seats": 4}),
        ("POST", "/start", None),
    ]
    with nothing_changes():
        for method, route, body in [*requests, ("POST", "/invitations", {"name": ada.name})]:
            assert refusal(bob.send(method, bob.path + route, body)) == (403, "not_host")
    assert not ada.do("start")["rated"]
    with nothing_changes():
        for method, route, body in requests:
            assert refusal(ada.send(method, ada.path + route, body)) == (409, "started")


def test_the_host_removes_a_bot_and_starts_with_those_present(seated):
    [ada] = seated(1, bots=["easy", "normal", "expert"], start=False)
    assert refusal(ada.patch(seats=3)) == (409, "seats_taken")
    assert refusal(ada.send("DELETE", f"{ada.path}/seats/0")) == (409, "not_removable")
    accepted(ada.send("DELETE", f"{ada.path}/seats/1"))
    accepted(ada.patch(seats=3, options={"deals": 2}))
    table = ada.do("start")
    assert [player["level"] for player in table["players"]] == [None, "normal", "expert"]
    assert table["options"] == {"deals": 2}


def test_an_unseated_host_starts_the_game_and_watches_it(member):
    host = member().host(sit=False)
    for _seat in range(3):
        host.do("bots", level="easy")
    table = host.do("start")
    assert (table["seat"], table["hosting"], table["view"]["hand"]) == (None, True, [])


def test_hosting_passes_on_until_the_last_person_leaves(seated):
    ada, bob = seated(2, bots=["easy"], start=False)
    assert ada.do("resign")["host"] == {"name": bob.name, "seat": 1}
    assert bob.do("resign")["status"] == "abandoned"


def test_guests_with_one_nickname_are_told_apart(guest):
    first = guest("Sam").host()
    assert names(guest("sam").at(first.table_id).do("join")) == {0: "Sam", 1: "sam 2"}


def test_a_member_keeps_their_name_and_a_guest_who_had_it_first_is_renamed(guest, member):
    first = guest("sam").host()
    guest("Sam").at(first.table_id).do("join")
    table = member("Sám").at(first.table_id).do("join")
    assert names(table) == {0: "sam 3", 1: "Sam 2", 2: "Sám"}


def test_the_host_removes_a_person_who_then_watches_and_whose_seat_is_free(seated, member):
    ada, bob, cy = seated(start=False)
    assert names(accepted(ada.send("DELETE", f"{ada.path}/seats/1"))) == {0: ada.name, 2: cy.name}
    assert refusal(ada.send("DELETE", f"{ada.path}/seats/1")) == (409, "not_removable")
    assert bob.read("/me/tables")["items"] == []
    assert member().at(ada.table_id).do("join")["seat"] == 1
    ada.do("start")
    table = bob.look()
    assert (table["seat"], table["prompts"], table["view"]["hand"]) == (None, [], [])


def test_a_private_table_does_not_exist_until_one_is_invited(member):
    ada, bob = member().host(visibility="private"), member("bob")
    stranger = bob.at(ada.table_id)
    assert stranger.everything() == bob.at("nosuchtable2").everything()
    for route in ("join", "start", "pause", "resume", "advance", "resign", "rematch"):
        assert refusal(stranger.post(route)) == (404, "not_found")
    assert refusal(ada.post("invitations", name="nobody")) == (404, "unknown_player")
    ada.do("invitations", name="BOB")
    assert [table["id"] for table in bob.read("/me/tables")["items"]] == [ada.table_id]
    assert stranger.do("join")["seat"] == 1


@pytest.mark.parametrize("verified", [True, False])
def test_an_invitation_is_mailed_once_to_a_confirmed_address(member, mailoutbox, verified):
    ada, account = member().host(), member("bob").player.account
    EmailAddress.objects.create(
        user=account, email="b@example.org", primary=True, verified=verified
    )
    for _attempt in range(2):
        ada.do("invitations", name="bob")
        run_due_jobs()
    sent = [(mail.to, ada.path in mail.body) for mail in mailoutbox]
    assert sent == [(["b@example.org"], True)] * verified


def test_a_hosts_name_stays_text_in_an_invitations_mail(member, client, mailoutbox):
    account = member("bob").player.account
    EmailAddress.objects.create(user=account, email="b@example.org", primary=True, verified=True)
    form = {"against": "friends", "nickname": "<b>=1+1\r\nBcc: c@example.org"}
    path = client.post("/games/black_spy/play", form).url
    accepted(client.post(f"/api/v1{path}/invitations", {"name": "bob"}, "application/json"))
    run_due_jobs()
    [mail] = mailoutbox
    assert "<b>=1+1 Bcc: c@example.org" in mail.subject
    assert "<b>=1+1 Bcc: c@example.org" in mail.body
    assert (mail.message()["Bcc"], mail.recipients()) == (None, ["b@example.org"])


def test_the_lobby_lists_public_tables_a_page_at_a_time(member, monkeypatch):
    monkeypatch.setattr("games.tables.api.tables._TABLES_PER_PAGE", 2)
    ada = member()
    ids = [ada.host(visibility=v).table_id for v in ["link", "private", *["public"] * 3]]
    first = ada.read("/tables")
    second = accepted(ada.client.get(first["next"]))
    assert {table["id"] for table in first["items"] + second["items"]} == set(ids[2:])
    assert second["next"] is None
