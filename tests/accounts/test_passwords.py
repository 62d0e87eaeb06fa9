import pytest
from django.test import Client

from accounts.models import User
from tests.accounts.visits import PASSWORD, log_in, sign_up, succeeded

pytestmark = pytest.mark.django_db

NEW = "another quiet night"


def ask_for_reset(client):
    return client.post("/accounts/password/reset/", {"email": "ADA@example.org"}, follow=True)


def test_a_password_is_reset_by_a_mailed_link_that_works_once(inbox, client):
    sign_up("Ada", email="ada@example.org")

    ask_for_reset(client)
    link = inbox.last_link()
    form = client.get(link).url
    assert succeeded(client.post(form, {"password1": NEW, "password2": NEW}))

    assert inbox[-1]["To"] == "ada@example.org"
    assert succeeded(log_in("Ada", NEW))
    assert not succeeded(log_in("Ada"))
    assert "This link no longer works" in Client().get(link, follow=True).text


def test_mailed_links_use_the_public_address(inbox, client, settings):
    settings.PUBLIC_URL = "https://spies.example.org"

    sign_up("Ada", email="ada@example.org")
    assert inbox.last_link().startswith("https://spies.example.org/accounts/confirm-email/")
    ask_for_reset(client)
    assert inbox.last_link().startswith("https://spies.example.org/accounts/password/reset/")


def test_a_dead_mail_server_stops_no_sign_up_and_is_admitted(mail_port, client):
    assert succeeded(sign_up("Ada", email="ada@example.org"))

    assert "The email could not be sent" in ask_for_reset(client).text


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
