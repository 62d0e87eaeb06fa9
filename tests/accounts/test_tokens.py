import re

from django.test import Client

from accounts.models import Token


def make_token(owner):
    page = owner.client.post("/accounts/tokens/", {"label": "<my bot>"}).text
    return re.search(r"spy_[\w-]+", page)[0]


def status_with(token):
    return (
        Client().get("/api/v1/me/tables", headers={"Authorization": f"Bearer {token}"}).status_code
    )


def test_a_token_is_shown_once_and_stored_only_as_a_digest(member):
    ada = member(cookie=True)
    token = make_token(ada)

    assert status_with(token) == 200
    page = ada.client.get("/accounts/tokens/").text
    assert "&lt;my bot&gt;" in page
    assert token not in page
    assert token.removeprefix("spy_") not in str(Token.objects.values().get())
    assert status_with(Token.objects.get().digest) == 401


def test_only_its_owner_can_revoke_a_token(member):
    ada, ben = member(cookie=True), member(cookie=True)
    token = make_token(ada)
    revoke = f"/accounts/tokens/{Token.objects.get().pk}/revoke/"

    ben.client.post(revoke)
    assert status_with(token) == 200
    ada.client.post(revoke)
    assert status_with(token) == 401


def test_tokens_are_made_at_a_limited_rate(member, limits_on, clock):
    ada = member(cookie=True)
    for _token in range(11):
        page = ada.client.post("/accounts/tokens/", {"label": "bot"}).text

    assert "Wait a minute" in page
    assert Token.objects.count() == 10
