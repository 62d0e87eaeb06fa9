from django.test import Client

PASSWORD = "a long quiet night"


def sign_up(name, client=None, **fields):
    form = {"username": name, "password1": PASSWORD} | fields
    return (client or Client()).post("/accounts/signup/", form)


def log_in(name, password=PASSWORD, client=None):
    return (client or Client()).post("/accounts/login/", {"login": name, "password": password})


def succeeded(response):
    return response.status_code == 302
