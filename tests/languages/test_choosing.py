"""Who gets which language."""

import asyncio
import json
import re

import pytest
from asgiref.testing import ApplicationCommunicator
from django.test import Client
from django.utils import translation

from accounts.models import Player, Preferences
from accounts.preferences import languages
from games.tables.realtime.routing import socket_router
from tests.support.account_pages import PASSWORD, log_in, sign_up
from tests.support.pages import page
from tests.support.slow_games import HOUR, Timeline, has_email

SPANISH = {"Accept-Language": "es-MX,es;q=0.9,en;q=0.5"}
WAYS_TO_ASK = [
    ({}, "en"),
    ({"Accept-Language": "de"}, "en"),
    (SPANISH, "es"),
    ({"Cookie": "django_language=es"}, "es"),
    (SPANISH | {"Cookie": "django_language=en"}, "en"),
]


def switch(client, language, **headers):
    return client.post("/accounts/language/", {"language": language}, headers=headers)


def test_the_switch_overrules_the_browser_and_returns_to_the_page(db):
    client = Client(headers=SPANISH)
    page = client.get("/accounts/login/").text
    assert '<html lang="es">' in page
    assert "Traducido al español por un modelo de IA." in page
    answer = switch(client, "en", referer="http://testserver/accounts/login/")
    assert answer.url == "http://testserver/accounts/login/"
    page = client.get("/accounts/login/").text
    assert '<html lang="en">' in page
    assert "translated by" not in page


def test_an_unknown_language_changes_nothing(member):
    ada = member(cookie=True)
    switch(ada.client, "es")
    assert switch(ada.client, "klingon").status_code == 400
    assert Preferences.of(ada.player.pk).language == "es"
    assert ada.client.cookies["django_language"].value == "es"


def test_alerts_follow_the_setting_or_else_the_switch_and_never_the_browser(member, clock, inbox):
    ada, ben, cleo, dan = (member(name, cookie=True) for name in ("ada", "ben", "cleo", "dan"))
    has_email(ada, ben, cleo, dan)
    switch(ada.client, "es")
    assert '<option value="en" selected>' in page(ben, "/me/preferences")
    chosen = page(ben, "/me/preferences", action="language", language="es")
    assert '<option value="es" selected>Español' in chosen
    switch(ben.client, "en")
    assert "Select a valid choice" in page(cleo, "/me/preferences", action="language", language="x")
    cleo.client.get("/", headers=SPANISH)
    table = ada.host(seats=4, clock="slow")
    for other in (ben, cleo, dan):
        other.at(table.table_id).do("join")
    table.do("start")
    (timeline := Timeline(clock, inbox)).wait(HOUR)
    spanish, english = "Te toca en Espía Negro.", "It is your turn in Black Spy."
    subjects = {who: subject for _at, who, subject in timeline.mail()}
    assert subjects == {"ada": spanish, "ben": spanish, "cleo": english, "dan": english}


def language_of(name):
    with languages.language_of(Player.objects.get(name=name).pk):
        return translation.get_language()


def become_guest(name, table):
    client = Client(headers=SPANISH)
    client.post(table.path, {"nickname": name})
    return client


def test_the_language_starts_as_that_of_signing_up_or_becoming_a_guest(member):
    sign_up("Ana", Client(headers=SPANISH))
    sign_up("Ben")
    become_guest("Eva", member().host())
    assert [language_of(name) for name in ("Ana", "Ben", "Eva")] == ["es", "en", "es"]


def test_logging_in_from_a_spanish_browser_changes_nothing(member):
    ada = member("ada", password=PASSWORD)
    for client in (Client(headers=SPANISH), become_guest("Eva", member().host())):
        log_in("ada", client=client)
        assert '<html lang="es">' in client.get("/me/preferences").text
        assert language_of(ada.name) == "en"


async def socket_refusal(headers):
    scope = {
        "type": "websocket",
        "path": "/ws/tables/abcdefghijkl",
        "query_string": b"",
        "headers": [(name.lower().encode(), value.encode()) for name, value in headers.items()],
        "extensions": {"websocket.http.response": {}},
    }
    socket = ApplicationCommunicator(socket_router, scope)
    await socket.send_input({"type": "websocket.connect"})
    await socket.receive_output(30)
    refusal = json.loads((await socket.receive_output(30))["body"])
    await socket.send_input({"type": "websocket.disconnect", "code": 1000})
    await socket.wait(30)
    return refusal


@pytest.mark.parametrize(("headers", "language"), WAYS_TO_ASK)
def test_refusals_follow_the_cookie_or_else_the_header(headers, language):
    with translation.override(language):
        detail = translation.gettext("Log in, or send a valid bearer token.")
    assert detail.startswith({"en": "Log in", "es": "Inicia sesión"}[language])
    expected = {"code": "unauthenticated", "detail": detail}
    assert Client().get("/api/v1/me/tables", headers=headers).json() == expected
    assert asyncio.run(socket_refusal(headers)) == expected


def test_the_browser_keeps_a_catalog_only_for_its_own_language(client):
    english = client.get("/translations.js")
    assert len(english.content) < 4000
    assert {"Accept-Language", "Cookie"} <= set(english["Vary"].split(", "))
    kept = {"If-None-Match": english["ETag"]}
    assert client.get("/translations.js", headers=kept).status_code == 304
    assert '"Te toca"' in client.get("/translations.js", headers=kept | SPANISH).text


def test_bots_talk_in_the_hosts_language(ambassadors_table):
    game = ambassadors_table(1, bots=["normal"] * 6)
    languages.remember(game[0].player, "es")
    game.expire()
    game.walk_away()
    assert re.search(r"\b(que|de|pero|por|yo)\b", " ".join(game[0].heard()))
