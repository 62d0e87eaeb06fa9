"""Only a confirmed address counts, and the forms give nobody away and pester nobody."""

import re

import pytest
from allauth.account.forms import EmailAwarePasswordResetTokenGenerator
from allauth.account.utils import user_pk_to_url_str
from django.test import Client

from accounts.models import User
from games.engine.text import phrase
from games.notifications import inbox as notices
from tests.support.account_pages import (
    PASSWORD,
    ask_for_reset,
    change_email,
    confirmed_member,
    log_in,
    sign_up,
    succeeded,
)

pytestmark = pytest.mark.django_db(transaction=True)

ADA, TYPO = "ada@example.org", "adq@example.org"
SPENT = "This link no longer works"


def alerted(inbox, name):
    """Returns where an alert for this member is mailed."""
    inbox.delivered()
    inbox.clear()
    notices.notify(User.objects.named(name).player.pk, phrase("Notices"))
    return inbox.delivered()


def shown(response, email):
    return re.sub(r'value="\w{64}"', "", response.text).replace(email, "EMAIL")


def test_an_unconfirmed_address_neither_resets_nor_logs_in(inbox):
    sign_up("Ada", email=TYPO)
    assert inbox.delivered() == [TYPO]

    ask_for_reset(TYPO)

    assert inbox.delivered() == [TYPO]
    assert "logs in only once it is confirmed" in log_in(TYPO).text
    assert succeeded(log_in("Ada"))


def test_an_address_set_from_the_shell_counts_only_once_confirmed(inbox, client):
    User.objects.create_superuser("Root", ADA, PASSWORD)

    ask_for_reset(ADA)
    assert inbox.delivered() == []
    assert not succeeded(log_in(ADA))

    log_in("Root", client=client)
    change_email(client, "send", ADA)
    client.post(inbox.last_link())
    assert succeeded(log_in(ADA))


@pytest.mark.parametrize("has_an_account", [False, True])
def test_whoever_gets_a_typos_mail_cannot_confirm_it(inbox, has_an_account):
    stranger = Client()
    if has_an_account:
        sign_up("Quentin", stranger)
    sign_up("Ada", email=TYPO)

    assert "log in to the account that it was given for" in stranger.post(inbox.last_link()).text
    ask_for_reset(TYPO, stranger)

    assert inbox.delivered() == [TYPO]
    assert stranger.get("/accounts/tokens/").status_code == (200 if has_an_account else 302)


def test_a_link_opened_on_another_device_confirms_after_a_login(inbox, client):
    sign_up("Ada", email=ADA)
    way_in = re.search(r'class="button primary" href="(.+?)"', client.get(inbox.last_link()).text)

    back = client.post(way_in[1], {"login": "Ada", "password": PASSWORD}).url

    assert "Your mail goes here" in client.post(back, follow=True).text
    assert SPENT in client.post(back).text


@pytest.mark.parametrize("at_sign_up", [True, False])
def test_anothers_typo_keeps_nobody_from_their_address(
    inbox, limits_on, limits_of_allauth, at_sign_up
):
    ada, owner = Client(), Client()
    sign_up("Ada", ada, email=TYPO)
    adas_link = inbox.last_link()

    assert succeeded(sign_up("Quentin", owner, email=TYPO if at_sign_up else ""))
    if not at_sign_up:
        change_email(owner, "add", TYPO)
    assert inbox.delivered() == [TYPO, TYPO]
    owner.post(inbox.last_link())

    assert "already confirmed this address" in ada.post(adas_link).text
    assert (alerted(inbox, "Ada"), alerted(inbox, "Quentin")) == ([], [TYPO])
    log_in(TYPO, client=(by_address := Client()))
    assert "logged in as Quentin" in by_address.get("/").text
    assert succeeded(ada.post("/accounts/reauthenticate/", {"password": PASSWORD}))


def test_no_form_tells_whether_an_address_is_registered(inbox, client):
    confirmed_member(inbox, "Ada", ADA)
    sign_up("Ben", email="ben@example.org")
    sign_up("Eve", client)
    client.get("/")

    def answers(email):
        added = change_email(client, "add", email)
        change_email(client, "remove", email)
        newcomer = Client()
        assert succeeded(sign_up(email[:3] + "2", newcomer, email=email))
        own_page = shown(newcomer.get("/accounts/email/"), email).replace(email[:3] + "2", "NAME")
        return [
            shown(ask_for_reset(email), email),
            shown(log_in(email, "a guess"), email),
            re.sub(r'value="\w{64}"', "", added).replace(email, "EMAIL"),
            re.sub(r"portraits/\w+", "PORTRAIT", own_page),
        ]

    assert answers(ADA) == answers("ben@example.org") == answers("zed@example.org")


def test_an_unknown_address_gets_no_mail(inbox):
    assert "If an account has confirmed that address" in ask_for_reset(TYPO).text
    assert inbox.delivered() == []


def test_a_member_whose_address_is_given_again_is_reminded_of_their_account(inbox):
    confirmed_member(inbox, "Ada", ADA)

    sign_up("Ada Again", email=ADA)

    assert inbox.last_link().endswith("/accounts/login/")
    assert "stays with your account Ada." in inbox[-1].get_content()


def test_a_mailbox_gets_few_confirmations_and_its_owner_can_use_any(
    inbox, clock, limits_on, limits_of_allauth
):
    for number in range(4):
        eve, spelling = Client(), f"a.da+{number}@example.org" if number else ADA
        sign_up(f"Eve {number}", eve, email=spelling)
        if not number:
            first_link = inbox.last_link()
        for _again in range(4):
            clock.run(61)
            page = change_email(eve, "send", spelling)
        assert "no new one goes to" in page
        assert len(inbox.delivered()) == min(3 * (number + 1), 6)

    ada = Client()
    sign_up("Ada", ada, email=ADA)
    ada.post(first_link)
    assert alerted(inbox, "Ada") == [ADA]


def test_one_account_cannot_mail_many_strangers(inbox, clock, limits_on, limits_of_allauth):
    sign_up("Eve", eve := Client())
    for number in range(12):
        change_email(eve, "add", f"stranger{number}@example.org")
        clock.run(30)

    assert len(inbox.delivered()) == 10


def test_a_member_gets_few_reset_links_a_day(inbox, limits_on, limits_of_allauth):
    confirmed_member(inbox, "Ada", ADA)
    for _again in range(9):
        page = ask_for_reset(ADA).text
        inbox.delivered()

    assert "Too many links have been asked for" in page
    assert inbox.delivered() == [ADA] * 8
    assert "Set a new password" in Client().get(inbox.last_link(), follow=True).text


def test_a_reset_link_dies_with_its_address_and_stays_dead(inbox):
    ada = confirmed_member(inbox, "Ada", ADA)
    ask_for_reset(ADA)
    link = inbox.last_link()

    change_email(ada, "remove", ADA)
    assert SPENT in Client().get(link, follow=True).text
    change_email(ada, "add", ADA)
    ada.post(inbox.last_link())
    assert SPENT in Client().get(link, follow=True).text


def test_a_reset_link_of_the_first_release_is_void():
    sign_up("Ada", email=TYPO)
    account = User.objects.get()
    token = EmailAwarePasswordResetTokenGenerator().make_token(account)

    link = f"/accounts/password/reset/key/{user_pk_to_url_str(account)}-{token}/"

    assert SPENT in Client().get(link, follow=True).text


def test_a_confirmed_address_takes_over_from_a_typo_which_can_be_removed(inbox, client):
    sign_up("Ada", client, email=TYPO)
    inbox.delivered()
    change_email(client, "add", ADA)

    client.post(inbox.last_link())

    assert alerted(inbox, "Ada") == [ADA]
    assert User.objects.get().email == ADA
    change_email(client, "remove", TYPO)
    assert TYPO not in client.get("/accounts/email/").text


def test_a_typo_that_the_first_release_kept_as_primary_is_passed_over(inbox, client):
    sign_up("Ada", client, email=TYPO)
    change_email(client, "add", ADA)
    # All that confirming did in that release.
    User.objects.get().emailaddress_set.filter(email=ADA).update(verified=True)

    assert alerted(inbox, "Ada") == [ADA]
    assert "Your mail goes here" in change_email(client, "remove", TYPO)
    assert TYPO not in client.get("/accounts/email/").text


def test_mail_stays_at_a_confirmed_address_until_it_is_changed_or_removed(inbox):
    ada, work = confirmed_member(inbox, "Ada", ADA), "ada@work.example"
    change_email(ada, "add", work)
    ada.post(inbox.last_link())
    assert alerted(inbox, "Ada") == [ADA]

    change_email(ada, "primary", work)
    assert alerted(inbox, "Ada") == [work]

    change_email(ada, "remove", work)
    assert alerted(inbox, "Ada") == [ADA]
