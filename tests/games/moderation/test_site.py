"""The admin's controls, and the guards."""

import pytest
from django.apps import apps
from django.contrib import admin as django_admin
from django.test import Client

from accounts import rate_limits, word_filter
from accounts.models import SignUpLink, User
from games.common import throttling
from games.jobs import queue, runner
from games.jobs.kinds import JobKind, Queue, kinds_by_name
from games.moderation import cases
from tests.support.api import refusal
from tests.support.pages import page


def configure(admin, **settings):
    wanted = {"action": "save", "name": "SpyHub", "sign_up": "open", "guests": "on"} | settings
    assert "settings are saved" in page(admin.caller, "/desk/site", **wanted)


def signs_up(name, link=None):
    client = Client()
    if link:
        client.get(link)
    client.post("/accounts/signup/", {"username": name, "password1": "a long quiet night"})
    return User.objects.filter(username=name).exists()


def test_an_invitation_link_serves_as_many_as_it_says_until_it_runs_out(admin, clock):
    configure(admin, sign_up="invitation")
    for _link in range(3):
        page(admin.caller, "/desk/site", action="link", label="Club", places=2, days=1)
    used, revoked, kept = SignUpLink.objects.order_by("pk")
    assert not signs_up("nobody")
    assert [signs_up(name, used.get_absolute_url()) for name in "abc"] == [True, True, False]
    page(admin.caller, "/desk/site", action="revoke", link=revoked.pk)
    assert not signs_up("d", revoked.get_absolute_url())
    configure(admin, sign_up="closed")
    assert not signs_up("e", kept.get_absolute_url())
    configure(admin, sign_up="invitation")
    clock.skip(24 * 3600 + 1)
    assert not signs_up("f", kept.get_absolute_url())


def test_with_guests_off_those_at_a_table_finish_and_no_more_come(admin, guest, client):
    sam = guest().host()
    for _bot in range(2):
        sam.do("bots", level="easy")
    sam.do("start")
    configure(admin, guests="")
    sam.move()
    assert refusal(sam.send("POST", "/tables", {"game": "black_spy", "seats": 3}))[1] == "no_guests"
    refused = client.post("/games/black_spy/play", {"against": "bots"})
    assert (refused.status_code, "Log in to play" in refused.text) == (403, True)
    door = client.get(sam.path).text
    assert ("Log in to play" in door, 'name="watch"' in door) == (True, False)


def test_the_sites_own_words_are_shown(admin, client):
    words = {
        "announcement": "Finals on Friday",
        "house_rules": "No biting",
        "privacy": "Kept in Oslo",
    }
    configure(admin, name="The Circus", contact="desk@example.org", **words)
    assert all(text in client.get("/").text for text in ("· The Circus", "Finals on Friday"))
    assert all(text in client.get("/about").text for text in ("No biting", "mailto:desk@example"))
    assert "Kept in Oslo" in client.get("/privacy").text


@pytest.mark.parametrize(
    ("text", "caught"),
    [
        ("You RÁT!", "rat"),
        ("r\u200bat", "rat"),
        ("r\u0430t", "rat"),
        ("a strategy", None),
        ("spammer", "spam"),
        ("antispam", None),
        ("go   away", "Go away"),
        ("* and more", None),
    ],
)
def test_the_filter_matches_whole_words_however_they_are_spelt(text, caught):
    assert word_filter.first_match(text, " rat ,spam*\r\n\nGo away\n*") == caught


def test_the_filter_covers_chat_and_every_name(admin, member, client):
    configure(admin, filtered_words="rat")
    ada = member().host()
    assert refusal(ada.post("messages", text="You rat")) == (422, "filtered")
    named = ada.send("POST", "/campaigns", {"name": "Rat race", "games": ["black_spy"]})
    assert refusal(named) == (422, "filtered")
    assert not signs_up("King_Rat")
    assert "does not allow" in client.post("/games/black_spy/play", {"nickname": "rat"}).text


def test_look_alike_and_official_names_are_refused(member):
    member("Paul Moon")
    alike = ("PauI Moon", "Pau1 Moon", "paul.moon", "Paul M00n", "Paul rnoon", "P\u0430ul Moon")
    assert not any(map(signs_up, (*alike, "ADMIN", "Moderator 2", "Former agent 7")))
    assert all(map(signs_up, ("Paula Moon", "Paul Moon 2", "Badminton")))


def test_twenty_at_one_address_are_not_limited_but_a_flood_from_it_is(limits_on, clock):
    rate_limits.set_client_address("2001:db8::1")
    assert not any(cases.REPORTS.spend(player) for player in range(1, 21) for _use in range(10))
    rate_limits.set_client_address("2001:db8::2")
    assert cases.REPORTS.spend(21)
    rate_limits.set_client_address("2001:db8:0:1::2")
    assert not any(cases.REPORTS.spend(22) for _use in range(20))
    assert cases.REPORTS.spend(22)


def test_too_many_calls_are_refused_for_that_player_until_the_wait_is_over(
    limits_on, clock, member
):
    ada, bob = member(), member()
    throttling.CALLS.spend(ada.player.pk, throttling.CALLS.per_player)
    answers = [ada.send("GET", "/me/blocks") for _call in range(26)]
    assert refusal(answers[-1]) == (429, "rate_limited")
    bob.read("/me/blocks")
    clock.skip(int(answers[-1]["Retry-After"]))
    ada.read("/me/blocks")


def test_every_model_is_in_the_admin_or_is_shown_within_another():
    shown = set(django_admin.site._registry)
    shown |= {i.model for each in django_admin.site._registry.values() for i in each.inlines}
    own = {
        model for model in apps.get_models() if model.__module__.startswith(("games", "accounts"))
    }
    assert own - shown == set()


def test_the_dashboard_shows_a_failing_job_but_not_its_words(admin, clock, monkeypatch):
    def fail(job):
        raise KeyError("black-ace")

    kind = JobKind("doomed", Queue.MAINTENANCE, fail)
    monkeypatch.setitem(kinds_by_name(), kind.name, kind)
    queue.schedule(kind, "", clock.now)
    runner.run("", kind.name, "")
    clock.skip(60)
    dashboard = admin.read("/admin/")
    assert (dashboard.count("doomed"), "black-ace" in dashboard) == (2, False)
    assert "KeyError in moderation/test_site.py" in dashboard


def test_a_crowd_does_not_make_the_site_forget_who_is_limited(limits_on, clock):
    rate_limits.set_client_address("")
    assert cases.REPORTS.spend(1, uses=21)
    assert not any(cases.REPORTS.spend(player) for player in range(2, 2000))
    assert cases.REPORTS.spend(1)
