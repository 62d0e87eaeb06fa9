import pytest
from django.test import Client

from accounts.auth.adapter import AccountAdapter
from accounts.models import Player, User
from tests.support.account_pages import confirmed_member, log_in, sign_up, succeeded

pytestmark = pytest.mark.django_db


def test_a_name_and_a_password_make_an_account_and_its_player(client):
    assert succeeded(sign_up("  Zoë ", client))

    account = User.objects.get()
    assert (account.username, account.email) == ("Zoë", "")
    assert (account.player.name, account.player.kind) == ("Zoë", Player.Kind.MEMBER)
    assert client.get("/accounts/tokens/").status_code == 200


def test_look_alike_names_are_one_account():
    sign_up("Ada")

    for twin in ("ada", "\u0430da", "Ádá"):
        assert "one that looks like it, is taken" in sign_up(twin).text
    assert User.objects.count() == 1


def test_losing_a_race_for_a_name_is_a_form_error(monkeypatch):
    sign_up("Ada")
    monkeypatch.setattr(AccountAdapter, "clean_username", lambda self, name, shallow=False: name)

    assert "is taken" in sign_up("\u0430da").text


@pytest.mark.parametrize(
    ("password", "reason"), [("short", "too short"), ("password123", "too common")]
)
def test_a_weak_password_is_refused_with_its_reason(password, reason):
    page = sign_up("Ada", password1=password).text

    assert reason in page
    assert 'value="Ada"' in page


@pytest.mark.parametrize("typed", ["José", " JOSE ", "jose\u0301", "Jose@Example.org"])
def test_logging_in_forgives_case_spaces_and_accents(typed, inbox, transactional_db):
    confirmed_member(inbox, "José", "jose@example.org")

    assert succeeded(log_in(typed))
    assert not succeeded(log_in(typed, "the wrong password"))


@pytest.mark.parametrize("name", ["a\0b", "x" * 5000, "<script>alert(1)</script>"])
def test_a_bad_name_is_refused_on_the_form(name):
    for response in (sign_up(name), log_in(name)):
        assert response.status_code == 200
        assert "errorlist" in response.text
        assert "<script>alert" not in response.text


def test_a_party_that_shares_an_address_is_not_limited(limits_on, limits_of_allauth):
    for number in range(25):
        assert succeeded(sign_up(f"guest{number}"))
        assert not succeeded(log_in(f"guest{number}", "a typo"))
        assert succeeded(log_in(f"guest{number}"))


def test_guessing_one_password_is_limited_however_the_name_is_spelt(limits_on, limits_of_allauth):
    sign_up("Ada")
    for spelling in ["Ada", "\u0430da"] * 5:
        log_in(spelling, "a guess")

    assert "Too many failed login attempts" in log_in("Ádá").text


def test_guessing_is_limited_whatever_port_the_host_header_names(limits_on, limits_of_allauth):
    sign_up("Ada")
    for port in range(8000, 8010):
        log_in("Ada", "a guess", Client(headers={"Host": f"localhost:{port}"}))

    assert "Too many failed login attempts" in log_in("Ada").text


def test_the_admin_site_logs_in_through_the_limited_form():
    response = Client().get("/admin/", follow=True)

    assert response.redirect_chain[-1][0].startswith("/accounts/login/")
