"""What the pages say, and what is queued, when mail is off, delayed or refused."""

import pytest
from django.core.management import CommandError, call_command
from django.test import Client
from django.urls import reverse

from accounts.models import User
from games.engine.text import phrase
from games.jobs import runner
from games.jobs.models import Job
from games.moderation import account_management
from games.notifications import inbox as notices
from spyhub.operations.doctor import network_checks
from tests.support.account_pages import ask_for_reset, change_email, confirmed_member, sign_up

pytestmark = pytest.mark.django_db(transaction=True)

ADA = "ada@example.org"
OFF = "Email is off on this site"


def work(clock, seconds=0):
    """Tries each due job once, whether or not it fails."""
    clock.skip(seconds)
    for job in Job.objects.filter(due_at__lte=clock.now):
        runner.run(job.scope, job.kind, job.subject)


def test_with_mail_off_every_page_says_so_and_nothing_is_queued(mail_off, client):
    assert OFF in client.get("/accounts/signup/").text
    sign_up("Ada", client, email=ADA)

    pages = [
        client.get("/").text,
        client.get("/accounts/email/").text,
        change_email(client, "send", ADA),
        change_email(client, "add", "ada@work.example"),
        Client().get("/accounts/password/reset/").text,
        Client().get("/accounts/password/reset/done/").text,
        ask_for_reset(ADA).text,
    ]

    for page in pages:
        assert OFF in page
        assert not any(claim in page for claim in ("sent to ada", "We will email", "inbox"))
    assert not Job.objects.exists()


def test_once_mail_is_turned_off_an_admin_can_let_a_confirmed_member_in(inbox, member, request):
    confirmed_member(inbox, "Ada", ADA)
    ada, admin = User.objects.get(), member(is_superuser=True)
    request.getfixturevalue("mail_off")

    ask_for_reset(ADA)
    link = account_management.issue_reset_link(admin.player, ada, "forgot it")

    assert Client().get(link, follow=True).status_code == 200
    assert not Job.objects.exists()


def test_with_mail_off_the_commands_say_how_to_turn_it_on(mail_off):
    assert "it is off" in network_checks.mail()
    assert "set EMAIL_URL" in network_checks.mail()
    with pytest.raises(CommandError, match=r"nothing was sent.*set EMAIL_URL"):
        call_command("sendtestemail", ADA)


def test_no_page_waits_for_the_mail_server_or_says_that_mail_was_sent(inbox, client):
    sign_up("Ada", client, email=ADA)

    page = client.get("/").text

    assert inbox == []
    assert page.count(ADA) == 1
    assert f"We will email {ADA}" in page
    assert inbox.delivered() == [ADA]


def test_a_reset_outlasts_a_busy_server_and_its_link_is_kept_nowhere(inbox, clock, caplog):
    confirmed_member(inbox, "Ada", ADA)
    inbox.refusal = "451 Try later"
    ask_for_reset(ADA)
    work(clock)
    work(clock, 61)
    queued = str(list(Job.objects.values()))

    inbox.refusal = None
    work(clock, 121)

    link = inbox.last_link()
    assert inbox.delivered() == [ADA]
    assert "Set a new password" in Client().get(link, follow=True).text
    assert "reset_email" in queued
    assert "reset/key" not in queued + caplog.text


def test_mail_is_dropped_if_its_address_is_removed_while_it_waits(inbox):
    ada = confirmed_member(inbox, "Ada", ADA)
    ask_for_reset(ADA)
    change_email(ada, "add", "adq@example.org")

    change_email(ada, "remove", ADA)
    change_email(ada, "remove", "adq@example.org")

    assert inbox.delivered() == []


def test_a_refusal_for_good_is_not_retried_and_is_reported(inbox, client, member):
    inbox.refusal = "550 No such user"
    sign_up("Ada", client, email=ADA)
    client.get("/")

    assert inbox.delivered() == []

    assert not Job.objects.exists()
    assert f"confirms {ADA} could not be sent" in client.get(reverse("notices")).text
    dashboard = member(cookie=True, is_superuser=True, is_staff=True).client.get("/admin/").text
    assert "confirmation_email" in dashboard
    assert "SMTPRecipientsRefused" in dashboard


def test_an_alert_that_is_refused_for_good_is_not_retried_either(inbox):
    confirmed_member(inbox, "Ada", ADA)
    inbox.refusal = "550 No such user"

    notices.notify(User.objects.get().player.pk, phrase("Notices"))

    assert inbox.delivered() == []
    assert not Job.objects.exists()


def test_a_member_is_told_once_when_a_dead_server_is_given_up_on(mail_port, clock, client):
    sign_up("Ada", client, email=ADA)
    client.get("/")

    for _attempt in range(13):
        work(clock, 2 * 3600)

    assert not Job.objects.exists()
    assert client.get(reverse("notices")).text.count("could not be sent") == 1


def test_account_mail_is_in_the_language_of_the_page_that_asked(inbox):
    sign_up("Ada", Client(headers={"Accept-Language": "es"}), email=ADA)

    inbox.delivered()

    assert inbox[0]["Subject"] == "[SpyHub] Confirma tu dirección de correo"
