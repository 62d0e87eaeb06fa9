"""Credentials and rate limits."""

from django.test import Client

from games.tables import rate_limits
from tests.support.api import accepted, refusal

NEW = {"game": "black_spy", "seats": 3}


def test_a_missing_wrong_or_revoked_token_is_refused(member):
    revoked, logged_in = member(), member(cookie=True)
    revoked.player.account.tokens.all().delete()
    for response in (
        Client().get("/api/v1/tables"),
        Client(enforce_csrf_checks=True).post("/api/v1/tables"),
        revoked.send("GET", "/tables"),
        logged_in.client.get("/api/v1/tables", headers={"Authorization": "Bearer wrong"}),
    ):
        assert refusal(response)[0] == 401


def test_a_cookie_needs_a_csrf_token_to_change_anything_and_a_bearer_token_does_not(
    member, settings
):
    ada, bob = member(cookie=True), member()
    ada.client.handler.enforce_csrf_checks = bob.client.handler.enforce_csrf_checks = True
    assert ada.read("/tables")["items"] == []
    assert refusal(ada.send("POST", "/tables", NEW)) == (403, "csrf")
    ada.client.cookies[settings.CSRF_COOKIE_NAME] = ada.client.defaults["HTTP_X_CSRFTOKEN"] = (
        "c" * 32
    )
    accepted(ada.send("POST", "/tables", NEW), 201)
    accepted(bob.send("POST", "/tables", NEW), 201)


def test_talking_too_fast_is_refused_for_that_player_alone_until_retry_after(
    seated, clock, limits_on
):
    ada, bob, _cy = seated()
    for _line in range(rate_limits.MESSAGES.per_player):
        ada.do("messages", text="Again")
    refused = ada.post("messages", text="Lost")
    assert refusal(refused) == (429, "rate_limited")
    bob.do("messages", text="Bob")
    clock.skip(int(refused["Retry-After"]))
    ada.do("messages", text="Ada")
    assert ada.heard()[-3:] == ["Again", "Bob", "Ada"]


def test_opening_tables_too_fast_is_refused(member, clock, limits_on):
    ada = member()
    for _table in range(rate_limits.NEW_TABLES.per_player):
        rate_limits.NEW_TABLES.spend(ada.player.pk)
    assert refusal(ada.send("POST", "/tables", NEW)) == (429, "rate_limited")
