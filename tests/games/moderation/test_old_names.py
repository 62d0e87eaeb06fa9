"""A name that a moderator has changed, or whose account is deleted, is gone everywhere."""

from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps
from django.test import Client
from django.urls import reverse

from accounts.models import Preferences
from games.campaigns.models import Campaign
from games.notifications.models import Alert
from games.tables.models import Message, Screen
from tests.games.moderation.test_accounts import PASSWORD, archive_of, logged_in
from tests.support.moderation import everything_stored, report
from tests.support.pages import page
from tests.support.playing import run_due_jobs
from tests.support.sample_site import SampleSite, routes

UPGRADE = import_module("games.moderation.migrations.0002_copied_names")


@pytest.fixture
def accused(ambassadors_table):
    """Plays a game in which bots, who are the same on every run, name its one person."""

    def play(person, language="en"):
        Preferences.objects.update_or_create(player=person.player, defaults={"language": language})
        game = ambassadors_table(1, bots=["normal"] * 6, seed=2, host=person)
        game.walk_away()
        assert any(person.name in text for text in game[0].heard())
        return game[0]

    return play


def delete(caller):
    assert "Your account is deleted" in page(caller, "/me/delete", name=caller.name)
    run_due_jobs()


def ask_and_invite(caller, other):
    """Gives the other player an alert of each kind that names the caller."""
    table = caller.host("infiltration", 2, clock="slow")
    table.do("invitations", name=other.name)
    other.at(table.table_id).do("join")
    table.do("start")
    table.do("pause")


def alerts_of(caller):
    return [alert.text for alert in caller.player.alerts.order_by("pk")]


def hold_evening(host, language="en"):
    Client().get("/tv")
    code = Screen.objects.latest("pk").code
    host.client.post("/evenings", {"code": code}, headers={"Accept-Language": language})
    return Campaign.objects.get(evening=True, members__player=host.player)


def test_no_column_holds_a_deleted_name(member, accused, clock):
    account = member("Wilhelmina", password=PASSWORD).player.account
    ada, _other_browser, bob = logged_in(account), logged_in(account), member("bob", cookie=True)
    at_table = accused(ada)
    ask_and_invite(ada, bob)
    clock.run(600)
    evening = hold_evening(ada)
    page(bob, f"/join/{evening.invite}", join="")
    soon = clock.now + timedelta(hours=2)
    when = {"day": f"{soon:%Y-%m-%d}", "time": f"{soon:%H:%M}", "times": 1, "weeks_apart": 1}
    page(ada, f"{evening.get_absolute_url()}/nights", action="schedule", **when)
    run_due_jobs()
    assert "Wilhelmina's evening has a game night" in page(bob, "/notices")
    assert alerts_of(bob)[:2] == [
        "Wilhelmina invites you to play Infiltration",
        "Infiltration: Wilhelmina asks to pause.",
    ]
    said = at_table.heard()

    page(ada, "/accounts/reauthenticate/", password=PASSWORD)
    delete(ada)
    assert "wilhelmina" not in everything_stored()
    anonymous = f"Former agent {ada.player.pk}"
    assert bob.at(at_table.table_id).heard() == [t.replace("Wilhelmina", anonymous) for t in said]
    assert alerts_of(bob)[0] == f"{anonymous} invites you to play Infiltration"


def test_no_page_or_answer_holds_a_changed_name(member, guest, club, accused, clock, moderator):
    sample = SampleSite(member, guest, club)
    host, player = sample.roles["host"], sample.roles["player"]
    assert host.name == "agent1"
    moderator.impose("rename", host, new_name="Wilhelmina")
    host.player.refresh_from_db()
    report(player.at(sample.table.table_id), "name", seat=0)
    finished = accused(host)
    ask_and_invite(host, player)
    clock.run(600)
    keys = sample.keys

    def places_that_show(name):
        found = {"download"} if name in str(archive_of(player)) else set()
        for route in (route for route in routes() if not route.pattern.startswith("admin/")):
            tables = (sample.table, finished) if "tables/<" in route.pattern else (sample.table,)
            for table in tables:
                sample.keys = keys | dict.fromkeys(("id", "table_id"), table.table_id)
                if name.encode() in player.client.get(sample.address_of(route)).content:
                    found.add(route.pattern)
        return found

    assert {"download", "me/standing", "api/v1/tables/<id>/messages"} <= places_that_show("Wilhelm")
    moderator.impose("rename", host)
    assert places_that_show("Wilhelm") == set()
    assert "Wilhelm" not in str(alerts_of(player)) + moderator.read("/desk/log")


@pytest.mark.parametrize("name", ["to", "body"])
def test_a_name_that_is_a_word_or_part_of_another_changes_nothing_else(
    member, accused, moderator, name
):
    person = member("Wilhelmina", cookie=True)
    at_table, evening = accused(person), hold_evening(person, "es")
    said, called = at_table.heard(), evening.name
    assert any(name in text for text in said)
    decisions = [moderator.impose("rename", person, new_name=new) for new in (name, "La", "Zed")]
    evening.refresh_from_db()
    assert at_table.heard() == [text.replace("Wilhelmina", "Zed") for text in said]
    assert evening.name == called.replace("Wilhelmina", "Zed")

    for decision in (decisions[1], decisions[2]):
        moderator.undo(decision, person)
    assert at_table.heard() == [text.replace("Wilhelmina", name) for text in said]
    moderator.undo(decisions[0], person)
    evening.refresh_from_db()
    assert (at_table.heard(), evening.name) == (said, called)


def test_a_stand_in_stops_speaking_under_a_deleted_name(member, ambassadors_table):
    ada = member("Wilhelmina", cookie=True)
    game = ambassadors_table(2, bots=["normal"] * 5, host=ada)
    game[0].do("resign")
    game.walk_away()
    assert Message.objects.filter(name="Wilhelmina", author__kind="bot").exists()
    delete(ada)
    assert "wilhelmina" not in everything_stored()


def test_a_nickname_from_before_logging_in_is_erased_too(member, guest, accused):
    member("ada", password=PASSWORD)
    browser = guest("Wilhelmina")
    accused(browser)
    page(browser, "/accounts/login/", login="ada", password=PASSWORD)
    page(browser, "/accounts/reauthenticate/", password=PASSWORD)
    assert "Your account is deleted" in page(browser, "/me/delete", name="ada")
    assert "wilhelmina" not in everything_stored()


def test_a_campaign_keeps_no_name_on_a_pad_or_a_place_given_up(member, club):
    season, ada = club(2), member("Wilhelmina", cookie=True)
    ada.send("POST", f"/campaigns/{season.id}/join", {"invite": season.campaign.invite})
    season.post(season.organiser, "members", "hold", name="Held")
    ada.client.post(reverse("claim_place", args=[season.campaign.members.get(player=None).key]))
    assert season.place_of(ada).nickname == "Held"
    match = season.paper_match([*season.people, ada])
    assert "Wilhelmina" in season.post(
        ada, f"matches/{match.pk}", "scorepad", dealer=match.seating[0]
    )
    delete(ada)
    assert "wilhelmina" not in everything_stored()


def test_undoing_a_renaming_keeps_two_guests_of_one_name_apart(guest, moderator):
    first = guest("Sam").host()
    second = guest("Sam").at(first.table_id)
    second.do("join")
    moderator.undo(moderator.impose("rename", second), second)
    assert [player["name"] for player in first.look()["players"]] == ["Sam", "Sam 2"]


def test_undoing_a_renaming_leaves_a_name_that_was_chosen_since(guest, moderator):
    sam = guest("Rude 😀")
    first = moderator.impose("rename", sam)
    sam.client.post("/accounts/signup/", {"username": "Samuel", "password1": PASSWORD})
    moderator.undo(first, sam)
    sam.player.refresh_from_db()
    assert sam.name == "Samuel"
    moderator.undo(moderator.impose("rename", sam), sam)
    sam.player.refresh_from_db()
    assert sam.name == "Samuel"


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_upgrade_erases_a_name_that_the_first_release_left(member, accused, clock, language):
    ada, bob = member("Wilhelmina", cookie=True), member("bob")
    table_id = accused(ada, language).table_id
    ask_and_invite(ada, bob)
    clock.run(600)
    said = list(Message.objects.values_list("pk", "text"))
    delete(ada)
    expected = bob.at(table_id).heard(), alerts_of(bob)
    # As that release left them.
    for pk, text in said:
        Message.objects.filter(pk=pk).update(text=text, parts=None)
    invitation, request = Alert.objects.filter(player=bob.player).order_by("pk")[:2]
    invitation.phrase["values"]["host"] = "Wilhelmina"
    request.phrase["values"]["request"]["values"]["name"] = "Wilhelmina"
    Alert.objects.bulk_update([invitation, request], ["phrase"])

    UPGRADE.split_remarks(apps, None)
    UPGRADE.point_alerts_to_players(apps, None)
    assert "wilhelmina" not in everything_stored()
    assert (bob.at(table_id).heard(), alerts_of(bob)) == expected
