"""All that a guest has comes along when they log in, or are carried to another browser."""

import re

import pytest

from accounts.models import Player, Preferences
from games.campaigns.models import Campaign, Member
from games.tables.services import visits
from tests.games.campaigns.club import Club
from tests.games.tables.screen import Tv
from tests.support.account_pages import PASSWORD, log_in
from tests.support.api import accepted
from tests.support.moderation import Desk, report
from tests.support.pages import page
from tests.support.playing import play_on
from tests.support.push import Phone
from tests.support.slow_games import DAY, HOUR, books, deadline_at, has_email, sleeps, utc

# What a merge does with each relation to Player. The first test proves those that move.
MOVED = {
    *("accounts.Holiday.player", "tables.Table.host", "tables.Seat.owner"),
    *("tables.Seat.controller", "tables.Visit.player", "tables.Invitation.player"),
    *("tables.Message.author", "tables.Placing.player", "notifications.Notice.player"),
    *("notifications.Alert.player", "notifications.PushSubscription.player"),
    *("campaigns.Member.player", "campaigns.Scorepad.keeper", "moderation.Case.player"),
    *("moderation.Report.reporter", "moderation.Report.player", "moderation.Sanction.player"),
    "moderation.Appeal.player",
}
COPIED = {
    *("accounts.Block.owner", "accounts.Block.target", "accounts.Preferences.player"),
    "moderation.Sanction_affected.player",
}
NEVER_REWRITTEN = {
    *("accounts.AuditEntry.actor", "accounts.AuditEntry.target"),
    *("moderation.MergedGuest.guest", "moderation.MergedGuest.into"),
}
MEMBERS_ONLY = {
    *("ratings.Rating.player", "ratings.Standing.player"),
    *("moderation.Case.claimed_by", "moderation.Sanction.by"),
}
RELATIONS = {
    f"{each.related_model._meta.label}.{each.field.name}": each
    for each in Player._meta.get_fields(include_hidden=True)
    if each.auto_created and (each.one_to_many or each.one_to_one)
}


def held_by(player):
    return {
        name
        for name, each in RELATIONS.items()
        if each.related_model._base_manager.filter(**{each.field.name: player}).exists()
    }


@pytest.fixture
def ada(member, timeline):
    return member("ada", cookie=True, password=PASSWORD)


@pytest.fixture
def sam(guest, timeline):
    return guest("Sam")


def logs_in(sam, ada):
    log_in(ada.name, client=sam.client)


def is_carried(sam, ada):
    ada.client.post(re.search(r'/carry/[^"]+', page(sam, "/me/carry", make="it"))[0])


def slow_game(host, other):
    table = host.host(clock="slow", options={"deals": 1})
    other.at(table.table_id).do("join")
    table.do("bots", level="easy")
    table.do("start")
    return table


def evening_of(host):
    host.client.post("/evenings", {"code": Tv().code})
    return Club(Campaign.objects.get().pk, [host])


def joins(person, evening):
    person.client.post(f"/join/{evening.campaign.invite}")
    return evening.place_of(person)


def test_nothing_that_points_to_a_player_is_forgotten(sam, ada, member, timeline, push_service):
    assert {*RELATIONS} == MOVED | COPIED | NEVER_REWRITTEN | MEMBERS_ONLY
    ben, desk = member("ben"), Desk(member(cookie=True, is_staff=True))
    over = slow_game(ben, sam)
    play_on(over.table_id)
    over.do("rematch")
    table = slow_game(sam, ben)
    table.do("messages", text="Hello")
    visits.record_visits([(table.table_id, sam.player.pk, 0)])
    books(sam, "2027-04-01", "2027-04-02")
    sleeps(sam)
    accepted(sam.send("PUT", "/me/push", Phone().subscription()))
    for caller, seat in ((table, 1), (ben.at(table.table_id), 0)):
        report(caller, seat=seat)
        muting = {"level": "mute", "table": table.table_id, "seat": seat}
        accepted(caller.send("POST", "/me/blocks", muting))
    decision = desk.impose("mute", sam).get_absolute_url()
    page(sam, decision, text="Unfair")
    desk.impose("warn", sam)
    evening_of(sam)
    page(sam, "/scorepads/new", **{f"name-{seat}": name for seat, name in enumerate("ABC")})
    assert held_by(sam.player) - NEVER_REWRITTEN == MOVED | COPIED

    logs_in(sam, ada)

    assert held_by(ada.player) - NEVER_REWRITTEN == MOVED | COPIED
    assert held_by(sam.player) - NEVER_REWRITTEN == COPIED
    assert sam.player.merges.get().into == ada.player
    assert "You have 1 new notice" in page(ada, "/")
    assert "Unfair" in page(ada, decision)


@pytest.mark.parametrize("merge", [logs_in, is_carried])
def test_hours_holiday_and_choices_come_along_and_deadlines_follow(
    sam, ada, member, timeline, merge
):
    ben = member("ben")
    guests_table, own_table = slow_game(sam, ben), slow_game(ada, ben)
    sleeps(sam, "Asia/Tokyo")
    books(sam, "2027-03-10", "2027-03-12")
    page(sam, "/me/preferences", action="forced", plays_forced="on")
    page(sam, "/me/preferences", action="alerts", wanted="email:turn")
    page(sam, "/me/preferences", action="language", language="es")
    promised = deadline_at(guests_table)
    assert promised > utc("2027-03-12 12:00") > deadline_at(own_table)

    merge(sam, ada)

    assert deadline_at(ada.at(guests_table.table_id)) == deadline_at(own_table) == promised
    shown = page(ada, "/me/preferences")
    assert all(each in shown for each in ('"Asia/Tokyo" selected', "10 Mar – 12 Mar", "27 days"))
    own = Preferences.of(ada.player.pk)
    assert (own.plays_forced, own.language, "push:turn" in own.unwanted) == (True, "es", True)


def test_the_accounts_own_hours_and_allowance_hold(sam, ada):
    sleeps(ada, "Europe/Madrid")
    books(ada, "2027-04-01", "2027-04-25")
    sleeps(sam, "Asia/Tokyo")
    books(sam, "2027-04-20", "2027-05-03")

    logs_in(sam, ada)

    shown = page(ada, "/me/preferences")
    assert all(each in shown for each in ('"Europe/Madrid" selected', "1 Apr – 30 Apr", " 0 days"))
    assert ada.player.holidays.count() == 1
    assert "Days taken off it: 3." in page(ada, "/notices")


def test_the_account_is_mailed_about_a_turn_that_the_guest_could_not_be(sam, ada, member, timeline):
    has_email(ada)
    slow_game(sam, member("ben"))
    timeline.wait(HOUR)
    logs_in(sam, ada)
    timeline.wait(DAY / 4)
    assert timeline.mail() == [("03-08 13:00", "ada", "It is your turn in Black Spy.")]


def test_the_place_that_has_played_is_the_one_that_the_account_keeps(sam, ada, member):
    ben = member("ben", cookie=True)
    evening = evening_of(ben)
    played, idle = joins(sam, evening), joins(ada, evening)
    evening.played_on_paper([ben, sam], game="infiltration")

    logs_in(sam, ada)

    assert evening.place_of(ada) == played
    assert Member.objects.get(pk=idle.pk).state == Member.State.LEFT
