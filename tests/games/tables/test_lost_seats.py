"""Whoever loses a seat without asking to is told why."""

from urllib.parse import urlsplit

from django.test import Client

from games.tables.tasks.cleanup import schedule_cleanup
from tests.support.api import accepted
from tests.support.pages import page
from tests.support.playing import run_due_jobs

REMOVED = "The host removed you from the table of Black Spy."


def told(visitor):
    run_due_jobs()
    link = {"link": f"/tables/{visitor.table_id}"}
    return accepted(visitor.send("POST", "/me/notices/read", link))["texts"]


def remove(host, seat):
    accepted(host.send("DELETE", f"{host.path}/seats/{seat}"))


def test_only_the_removed_player_is_told_and_once_each_time(seated):
    ada, bob, cy = seated(start=False)
    for _time in range(2):
        remove(ada, 1)
        assert [told(each) for each in (ada, cy, bob, bob)] == [[], [], [REMOVED], []]
        bob.do("join")


def test_a_removed_guest_finds_it_in_their_notices(seated, guest):
    ada, _bob = seated(2, seats=3, start=False)
    sam = guest().at(ada.table_id)
    sam.do("join")
    remove(ada, 2)
    run_due_jobs()

    elsewhere = accepted(sam.send("POST", "/me/notices/read", {"link": "/tables/another"}))
    assert elsewhere == {"texts": [], "unread": 1}
    assert REMOVED in page(sam, "/notices")


def test_nobody_is_told_who_left_or_is_back_already(seated):
    ada, bob, cy = seated(start=False)
    cy.do("resign")
    remove(ada, 1)
    bob.do("join")
    assert (told(bob), told(cy)) == ([], [])


def test_an_idle_host_is_told_why_their_seat_was_freed(seated, clock):
    host, heir, _other = seated(start=False, visibility="public")
    clock.run(5 * 60)
    assert "you did not start it" in told(host)[0]
    assert told(heir) == []


def test_everyone_at_a_forgotten_table_is_told_that_it_closed(seated, clock):
    waiting = seated(2, bots=["easy"], start=False)
    clock.skip(31 * 86_400)
    schedule_cleanup()
    clock.skip(3600)
    closed = "Your table of Black Spy was closed before the game began."
    assert [told(each) for each in waiting] == [[closed], [closed]]


def test_the_phone_that_a_seat_leaves_is_told(seated):
    ada, bob, _cy = seated(room=True, rated=False)
    Client().post(urlsplit(ada.do("seats/1/move")["link"]).path)
    assert told(bob) == ["Your seat at Black Spy was moved to another phone."]
