"""Steps through the pages for signing up, logging in and managing email addresses."""

from django.test import Client

PASSWORD = "a long quiet night"


def sign_up(name, client=None, **fields):
    form = {"username": name, "password1": PASSWORD} | fields
    return (client or Client()).post("/accounts/signup/", form)


def log_in(name, password=PASSWORD, client=None):
    return (client or Client()).post("/accounts/login/", {"login": name, "password": password})


def confirmed_member(inbox, name, email):
    """Signs up and follows the mailed link. Returns the member's browser, and empties the inbox."""
    client = Client()
    sign_up(name, client, email=email)
    assert succeeded(client.post(inbox.last_link()))
    inbox.clear()
    return client


def change_email(client, action, email):
    """Presses a button on the email page, and returns the page that follows."""
    form = {"email": email, f"action_{action}": ""}
    return client.post("/accounts/email/", form, follow=True).text


def ask_for_reset(email, client=None):
    return (client or Client()).post("/accounts/password/reset/", {"email": email}, follow=True)


def succeeded(response):
    return response.status_code == 302
