"""When a push subscription ends, and when it must not."""

import json
import re
from base64 import urlsafe_b64decode

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.test import Client

from accounts.models import User
from games.engine.text import verbatim
from games.jobs import runner
from games.jobs.models import Job
from games.notifications import inbox
from games.notifications.models import PushSubscription
from tests.support.account_pages import PASSWORD, log_in, sign_up
from tests.support.api import Caller, accepted
from tests.support.pages import page
from tests.support.push import Phone
from tests.support.slow_games import DAY, HOUR

NEW_PASSWORD = "another quiet night"


@pytest.fixture
def ada(member, timeline):
    return member("ada", cookie=True, password=PASSWORD)


@pytest.fixture
def pushed(timeline, push_service):
    """Sends a player a notice, and gives what was posted to the push service."""

    def send(player):
        push_service.posts.clear()
        inbox.notify(player.pk, verbatim("Psst."), "/tables/secret")
        timeline.wait(1)
        return list(push_service.posts)

    return send


def subscribe(caller, endpoint="https://fcm.googleapis.com/fcm/send/abc"):
    accepted(caller.send("PUT", "/me/push", (phone := Phone()).subscription(endpoint)))
    return phone


def second_browser(caller):
    log_in(caller.name, client=(client := Client()))
    return Caller(client, caller.player)


def change_password(caller):
    fields = {"oldpassword": PASSWORD, "password1": NEW_PASSWORD, "password2": NEW_PASSWORD}
    assert caller.client.post("/accounts/password/change/", fields).status_code == 302


def test_logging_out_ends_push_on_that_device_alone(ada, pushed):
    shared, phone = second_browser(ada), subscribe(ada)
    subscribe(shared, "https://web.push.apple.com/shared")
    assert len(pushed(ada.player)) == 2

    assert shared.client.post("/accounts/logout/")["Clear-Site-Data"] == '"storage"'

    assert PushSubscription.objects.count() == 1
    ((_headers, body),) = pushed(ada.player)
    assert phone.read(body)["body"] == "Psst."


def test_a_new_password_ends_push_on_the_other_devices(ada, pushed):
    subscribe(second_browser(ada), "https://web.push.apple.com/lost")
    phone = subscribe(ada)
    change_password(ada)
    ((_headers, body),) = pushed(ada.player)
    assert (phone.read(body)["body"], PushSubscription.objects.count()) == ("Psst.", 1)


def test_push_ends_when_the_session_expires(ada, pushed, clock):
    subscribe(ada)
    clock.skip(364 * DAY)
    assert len(pushed(ada.player)) == 1
    clock.skip(2 * DAY)
    assert pushed(ada.player) == []


def test_push_ends_when_another_member_takes_the_browser_over(ada, member, pushed):
    subscribe(ada)
    ben = member("ben")
    ada.client.force_login(ben.player.account)
    assert (pushed(ada.player), pushed(ben.player)) == ([], [])


def test_push_ends_with_the_token_that_asked_for_it(member, pushed):
    script = member("ada", password=PASSWORD)
    subscribe(script)
    assert len(pushed(script.player)) == 1
    browser = second_browser(script)
    revoke = re.search(r'action="(/accounts/tokens/[^"]+)"', page(browser, "/accounts/tokens/"))[1]
    browser.client.post(revoke)
    assert (PushSubscription.objects.count(), pushed(script.player)) == (0, [])


@pytest.mark.parametrize("has_account", [False, True])
def test_a_guests_push_goes_on_after_logging_in_until_they_log_out(guest, pushed, has_account):
    subscribe(sam := guest())
    sign_up("Samantha", None if has_account else sam.client)
    if has_account:
        log_in("Samantha", client=sam.client)
    player = User.objects.get().player
    assert len(pushed(player)) == 1
    sam.client.post("/accounts/logout/")
    assert pushed(player) == []


def test_a_guests_push_outlasts_a_login_that_they_back_out_of(ada, guest, pushed):
    subscribe(sam := guest().host())
    ada.at(sam.table_id).do("join")
    log_in("ada", client=sam.client)
    sam.client.post("/accounts/logout/")
    assert (len(pushed(sam.player)), pushed(ada.player)) == (1, [])


def test_a_subscription_from_the_first_release_tells_nothing_until_its_login_is_known(ada, pushed):
    phone = subscribe(ada)
    for target in ("0002_slow_games", None):
        executor = MigrationExecutor(connection)
        latest = executor.loader.graph.leaf_nodes()
        executor.migrate([("notifications", target)] if target else latest)
    stored = PushSubscription.objects.get()

    ((_headers, body),) = pushed(ada.player)
    assert "Psst" not in phone.read(body)["body"]
    assert phone.read(body)["link"] == "/me/preferences"

    second_browser(ada).client.post("/accounts/logout/")
    assert pushed(ada.player) == []
    stored.save()
    change_password(ada)
    assert pushed(ada.player) == []

    stored.save()
    phone = subscribe(ada)
    assert [phone.read(body)["link"] for _headers, body in pushed(ada.player)] == ["/tables/secret"]


@pytest.mark.parametrize("status", [401, 403])
def test_a_refused_sender_keeps_the_subscription_and_tells_the_admins_once(
    ada, member, push_service, clock, caplog, status
):
    admin = member("root", cookie=True, is_staff=True, is_superuser=True)
    subscribe(ada, "https://web.push.apple.com/private")
    subscribe(admin, "https://web.push.apple.com/admins")

    def try_again():
        clock.skip(HOUR)
        for job in Job.objects.filter(kind="push"):
            runner.run("", job.kind, job.subject)

    push_service.status = status
    inbox.notify(ada.player.pk, verbatim("Psst."))
    for _attempt in range(3):
        try_again()

    assert PushSubscription.objects.count() == 2
    assert page(admin, "/notices").count("web.push.apple.com refuses this site's push") == 1
    assert "SenderRefusedByPushService" in page(admin, "/admin/")
    assert f"web.push.apple.com answered {status}" in caplog.text
    assert "/private" not in caplog.text

    push_service.status, refused = 201, len(push_service.posts)
    try_again()
    assert len(push_service.posts) == refused + 2
    assert not Job.objects.filter(kind="push").exists()


@pytest.mark.parametrize(
    ("sender", "url", "contact"),
    [
        ("Club <games@club.org>", "https://spy.club.org", "games@club.org"),
        ("games@localhost", "https://spy.club.org:8443", "spyhub@spy.club.org"),
        ("SpyHub <spyhub@localhost>", "", "spyhub@example.org"),
        ("SpyHub <spyhub@nas.local>", "https://nas.local", "spyhub@example.org"),
        ("SpyHub <spyhub@192.168.1.20>", "https://192.168.1.20", "spyhub@example.org"),
    ],
)
def test_the_senders_contact_has_a_public_domain(ada, pushed, settings, sender, url, contact):
    subscribe(ada, "https://jmt17.google.com/fcm/send/abc")
    settings.DEFAULT_FROM_EMAIL, settings.PUBLIC_URL = sender, url
    ((headers, _body),) = pushed(ada.player)
    claims = json.loads(urlsafe_b64decode(headers["Authorization"].split(".")[1] + "=="))
    assert (claims["sub"], claims["aud"]) == (f"mailto:{contact}", "https://jmt17.google.com")
