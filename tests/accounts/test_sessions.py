"""A player's year runs from their last visit, however they make it."""

import asyncio
from http.cookies import SimpleCookie

import pytest
from asgiref.testing import ApplicationCommunicator
from django.contrib.sessions.models import Session
from django.core.handlers.asgi import ASGIHandler
from django.test import Client
from django.utils import timezone

from accounts.auth.identity import Credential, still_valid
from accounts.models import SignUpLink
from games.tables.realtime.handshake import admit
from spyhub.serving.api_lane import with_api_lane

DAY = 24 * 3600
YEAR = 365 * DAY


def by_page(client):
    return client.get("/").cookies


def by_api(client):
    """Calls the API as the server does, without the pages' middleware."""
    cookie = "; ".join(f"{name}={each.value}" for name, each in client.cookies.items())
    headers = [(b"host", b"localhost"), (b"cookie", cookie.encode())]
    scope = {"type": "http", "method": "GET", "path": "/api/v1/me/turns", "query_string": b""}

    async def call():
        server = ApplicationCommunicator(with_api_lane(ASGIHandler()), scope | {"headers": headers})
        await server.send_input({"type": "http.request"})
        start = await server.receive_output(30)
        await server.wait(30)
        return start

    answer, cookies = asyncio.run(call()), SimpleCookie()
    assert answer["status"] == 200
    for name, value in answer["headers"]:
        if name == b"Set-Cookie":
            cookies.load(value.decode())
    return cookies


def credential_of(client):
    return Credential("session", client.cookies["sessionid"].value)


def by_new_socket(client):
    assert admit(credential_of(client))


def by_open_socket(client):
    assert still_valid([credential_of(client)])


@pytest.mark.parametrize("visit", [by_page, by_api, by_new_socket, by_open_socket])
def test_a_guest_lasts_a_year_from_their_last_visit(guest, clock, visit):
    sam = guest()
    for _visit in range(3):
        clock.skip(300 * DAY)
        visit(sam.client)
    assert (Session.objects.get().expire_date - clock.now).total_seconds() == YEAR
    clock.skip(YEAR + 1)
    assert sam.send("GET", "/me/turns").status_code == 401


@pytest.mark.parametrize("visit", [by_page, by_api])
def test_the_cookies_are_renewed_too_but_once_a_day(guest, clock, visit):
    sam = guest()
    sam.client.post("/accounts/language/", {"language": "es"})
    by_page(sam.client)
    clock.skip(300 * DAY)
    renewed = visit(sam.client)
    for name in ("sessionid", "django_language", "csrftoken"):
        assert renewed[name].value == sam.client.cookies[name].value
        assert int(renewed[name]["max-age"]) >= YEAR - DAY
    assert renewed["sessionid"]["httponly"]
    assert "sessionid" not in visit(sam.client)


def test_a_response_that_may_be_cached_sets_no_cookie(guest):
    assert not guest().client.get("/manifest.webmanifest").cookies


def test_a_session_that_is_no_players_is_neither_renewed_nor_revived(transactional_db, clock):
    link = SignUpLink.objects.create(places=1, expires_at=timezone.now())
    (visitor := Client()).get(link.get_absolute_url())
    expiry = Session.objects.get().expire_date
    for _visit in range(2):
        clock.skip(300 * DAY)
        by_page(visitor)
        assert [session.expire_date for session in Session.objects.all()] == [expiry]
