import pytest
from django.test import Client

from accounts.models import User
from tests.support.account_pages import (
    PASSWORD,
    ask_for_reset,
    confirmed_member,
    log_in,
    sign_up,
    succeeded,
)

pytestmark = pytest.mark.django_db(transaction=True)

NEW = "another quiet night"


def test_a_password_is_reset_by_a_mailed_link_that_works_once(inbox, client):
    confirmed_member(inbox, "Ada", "ada@example.org")

    ask_for_reset("ADA@example.org")
    link = inbox.last_link()
    form = client.get(link).url
    assert succeeded(client.post(form, {"password1": NEW, "password2": NEW}))

    assert inbox[-1]["To"] == "ada@example.org"
    assert succeeded(log_in("Ada", NEW))
    assert not succeeded(log_in("Ada"))
    assert "This link no longer works" in Client().get(link, follow=True).text


def test_mailed_links_use_the_public_address(inbox, client, settings):
    settings.PUBLIC_URL = "https://spies.example.org"

    sign_up("Ada", client, email="ada@example.org")
    assert inbox.last_link().startswith("https://spies.example.org/accounts/confirm-email/")
    client.post(inbox.last_link())
    ask_for_reset("ada@example.org")
    assert inbox.last_link().startswith("https://spies.example.org/accounts/password/reset/")


def test_no_mailed_link_is_built_from_the_host_header(inbox, settings):
    settings.ALLOWED_HOSTS = ["testserver", "localhost"]
    confirmed_member(inbox, "Ada", "ada@example.org")

    ask_for_reset("ada@example.org", Client(headers={"Host": "localhost:6666"}))

    assert inbox.last_link().startswith("http://127.0.0.1:8000/accounts/password/reset/")


def test_changing_a_password_needs_the_old_one_and_ends_other_sessions(client):
    other = Client()
    sign_up("Ada", client)
    log_in("Ada", client=other)
    form = {"password1": NEW, "password2": NEW}

    assert not succeeded(client.post("/accounts/password/change/", form | {"oldpassword": "no"}))
    assert succeeded(client.post("/accounts/password/change/", form | {"oldpassword": PASSWORD}))

    assert client.get("/accounts/tokens/").status_code == 200
    assert other.get("/accounts/tokens/").status_code == 302


def test_an_email_can_be_added_later_and_confirmed(inbox, client):
    sign_up("Ada", client)

    client.post("/accounts/email/", {"email": "ada@example.org", "action_add": ""})
    client.post(inbox.last_link())

    account = User.objects.get()
    assert account.email == "ada@example.org"
    assert account.emailaddress_set.get().verified
