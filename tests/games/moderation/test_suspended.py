"""From the suspension page, every way to log in again and to leave works to its end."""

import re
from urllib.parse import urlsplit

import pytest

from accounts.models import Player
from tests.games.moderation.test_accounts import (
    PASSWORD,
    code_for,
    logged_in,
    turn_on_two_factor,
)
from tests.support.pages import page
from tests.support.playing import run_due_jobs

NEW_PASSWORD = "another long night"


@pytest.fixture
def ada(member):
    return logged_in(member("ada", password=PASSWORD).player.account)


def follow(caller, path, words):
    """The address of the link with those words."""
    return re.search(f'href="([^"]+)"[^>]*>{words}', page(caller, path))[1]


def way_to_delete(caller):
    return follow(caller, follow(caller, "/", "Download or delete"), "Delete my account")


def assert_can_delete(caller):
    assert "Your account is deleted" in page(caller, way_to_delete(caller), name=caller.name)
    assert Player.objects.get(pk=caller.player.pk).kind == "deleted"


def test_with_a_password(ada, moderator):
    moderator.impose("suspend", ada)
    asked = ada.client.get(way_to_delete(ada)).url
    assert "Type your name" in page(ada, asked, password=PASSWORD)
    assert_can_delete(ada)


def test_with_a_second_factor(ada, moderator, clock):
    secret = turn_on_two_factor(ada)
    moderator.impose("suspend", ada)
    clock.skip(600)
    again = logged_in(ada.player.account)
    shown = page(again, "/accounts/two-factor/authenticate/", code=code_for(secret))
    assert "You are suspended" in shown
    clock.skip(600)
    by_code = follow(again, way_to_delete(again), "Use authenticator")
    assert "Type your name" in page(again, by_code, code=code_for(secret))
    assert_can_delete(again)


def test_with_a_forgotten_password(ada, moderator, inbox):
    ada.player.account.emailaddress_set.create(email="a@example.org", primary=True, verified=True)
    moderator.impose("suspend", ada)
    run_due_jobs()
    page(ada, follow(ada, "/", "Reset my password"), email="a@example.org")
    run_due_jobs()
    form = ada.client.get(urlsplit(inbox.last_link()).path).url
    page(ada, form, password1=NEW_PASSWORD, password2=NEW_PASSWORD)
    page(ada, "/accounts/reauthenticate/", password=NEW_PASSWORD)
    assert_can_delete(ada)


def test_with_an_admins_reset_link(ada, admin):
    admin.impose("suspend", ada)
    link = re.search(r"/recover/[\w/-]+", admin.on_player(ada, "reset"))[0]
    page(ada, link, new_password1=NEW_PASSWORD, new_password2=NEW_PASSWORD)
    assert "You are suspended" in page(logged_in(ada.player.account, NEW_PASSWORD), "/")


def test_with_no_password(member, moderator):
    ada = member(cookie=True)
    moderator.impose("suspend", ada)
    assert_can_delete(ada)


def test_as_a_guest(guest, moderator):
    sam = guest()
    moderator.impose("suspend", sam)
    assert 'name="password"' in page(sam, follow(sam, "/", "Log in"))
    assert_can_delete(sam)


def test_a_large_screen_in_their_browser_goes_on(ada, moderator):
    page(ada, "/tv")
    moderator.impose("suspend", ada)
    assert ada.client.get("/tv/status").json() == {"table": ""}
