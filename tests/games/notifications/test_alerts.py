import re

import pytest
from aiosmtpd.controller import Controller
from django.test import Client

from games.jobs import runner
from games.jobs.models import Job
from games.notifications import push
from games.tables.services import visits
from tests.support.api import accepted, refusal
from tests.support.cluster.ports import LOOPBACK
from tests.support.mail import Inbox
from tests.support.pages import page
from tests.support.push import Phone
from tests.support.slow_games import DAY, HOUR, books, has_email, sleeps

TURN, HURRY = "It is your turn in Black Spy.", "Time is running out in Black Spy."


def looks(visitor):
    visits.record_visits([(visitor.table_id, visitor.player.pk, visitor.look()["cursor"])])


def test_someone_who_has_seen_their_turn_gets_only_the_reminder_and_not_while_there(
    slow_table, timeline
):
    ada, ben, cleo = slow_table("ada", "ben", "cleo")
    has_email(ada, ben, cleo)
    looks(ada)
    cleo.move()
    looks(ada)
    timeline.until("2027-03-09 05:59:50")
    assert timeline.mail() == [("03-08 12:00", "ben", TURN)]
    looks(ada)
    timeline.until("2027-03-09 11:00")
    assert timeline.mail() == [("03-09 06:00", "ben", HURRY), ("03-09 06:01", "ada", HURRY)]


def test_a_host_is_told_once_that_a_slow_table_is_full(slow_table, timeline):
    ada, ben, cleo = slow_table("ada", "ben", "cleo", start=False)
    dev, *_others = slow_table("dev", "eve", "finn", start=False, clock="live")
    has_email(ada, ben, cleo, dev)
    timeline.wait(HOUR)
    cleo.do("resign")
    cleo.do("join")
    timeline.wait(HOUR)
    full = "Your table of Black Spy is full. Open it to start the game."
    assert timeline.mail() == [("03-08 12:05", "ada", full)]


def test_live_games_and_games_against_bots_send_nothing(seated, timeline):
    has_email(*seated(), *seated(1, bots=["easy", "easy"], clock="untimed"))
    timeline.wait(DAY)
    assert timeline.mail() == []


def test_one_click_stops_the_mail_and_fetching_the_link_does_not(slow_table, timeline):
    ada, ben, _cleo = slow_table("ada", "ben", "cleo")
    has_email(ada, ben)
    timeline.wait(HOUR)
    letters = {letter["To"]: letter for _at, letter in timeline.letters()}
    links = [
        letters[f"{name}@example.org"]["List-Unsubscribe"].strip(" <>") for name in ("ada", "ben")
    ]
    body = letters["ada@example.org"].get_content()
    assert links[0] in body
    assert not any(card in body for card in ada.look()["view"]["hand"])
    program = Client(enforce_csrf_checks=True)
    assert program.post(links[0], {"List-Unsubscribe": "One-Click"}).status_code == 200
    assert program.get(links[1]).status_code == 200
    assert program.post(f"{links[1]}x").status_code == 404
    timeline.wait(20 * HOUR)
    assert [who for _at, who, _subject in timeline.mail()] == ["ben"]


def test_mail_waits_for_a_dead_server_and_is_dropped_if_the_turn_has_passed(
    seated, clock, mail_port
):
    ada, ben, _cleo = seated(clock="slow")
    has_email(ada, ben)

    def work(seconds):
        clock.skip(seconds)
        for _pass in range(2):
            for job in Job.objects.filter(due_at__lte=clock.now):
                runner.run(job.scope, job.kind, job.subject)

    work(60)
    ben.move()
    work(600)
    received = Inbox()
    server = Controller(received, hostname=LOOPBACK, port=mail_port, ready_timeout=30)
    server.start()
    for _retry in range(3):
        work(600)
    server.stop()
    assert [letter["To"] for letter in received] == [f"{ada.name}@example.org"]


def test_a_game_night_is_announced_once_a_day_ahead_to_those_who_may_come(timeline, club):
    season = club(3)
    ada, ben, cleo = season.people
    has_email(*season.people)
    sleeps(cleo, "Asia/Tokyo")
    night = {"day": "2027-03-11", "time": "19:00", "times": 2, "weeks_apart": 1}
    season.post(ada, "nights", "schedule", **night)
    first, second = season.campaign.nights.order_by("pk")
    season.post(ben, f"nights/{first.pk}", "no")
    season.post(ada, f"nights/{second.pk}", "cancel")
    timeline.wait(14 * DAY)
    assert timeline.mail() == [
        ("03-10 19:00", ada.name, "Thursday Club has a game night at 2027-03-11 19:00 UTC."),
        ("03-10 22:00", cleo.name, "Thursday Club has a game night at 2027-03-12 04:00 JST."),
    ]
    assert "has a game night" in page(ada, "/notices")


def test_a_reminder_waiting_for_a_sleeper_follows_its_nights_cancelling_and_restoring(
    timeline, club
):
    season = club(2)
    ada, ben = season.people
    has_email(ben)
    sleeps(ben, bed="18:00", rise="22:00")
    night = {"day": "2027-03-11", "time": "19:00", "times": 2, "weeks_apart": 1}
    season.post(ada, "nights", "schedule", **night)
    first, second = season.campaign.nights.order_by("pk")
    timeline.until("2027-03-10 20:00")
    season.post(ada, f"nights/{first.pk}", "cancel")
    timeline.until("2027-03-17 20:00")
    season.post(ada, f"nights/{second.pk}", "cancel")
    season.post(ada, f"nights/{second.pk}", "restore")
    timeline.wait(DAY)
    assert timeline.mail() == [
        ("03-17 22:00", ben.name, "Thursday Club has a game night at 2027-03-18 19:00 UTC.")
    ]


def test_ending_a_holiday_early_brings_the_turns_mail_forward(slow_table, timeline):
    ada, *_others = slow_table("ada", "ben", "cleo")
    has_email(ada)
    books(ada, "2027-03-08", "2027-03-20")
    timeline.until("2027-03-10 09:00")
    assert timeline.mail() == []
    page(ada, "/me/preferences", action="end", holiday=ada.player.holidays.get().pk)
    timeline.until("2027-03-11 08:00")
    assert timeline.mail() == [("03-10 09:00", "ada", TURN), ("03-11 03:00", "ada", HURRY)]


def test_waiting_alerts_follow_a_change_of_hours_both_ways(slow_table, timeline, push_service):
    ada, ben, _cleo = slow_table("ada", "ben", "cleo")
    has_email(ada, ben)
    accepted(ada.send("PUT", "/me/push", Phone().subscription()))
    sleeps(ada, bed="11:00", rise="20:00")
    sleeps(ben, bed="11:00", rise="14:00")
    timeline.until("2027-03-08 12:30")
    sleeps(ada, bed="11:00", rise="13:00")
    sleeps(ben, bed="11:00", rise="18:00")
    timeline.until("2027-03-08 13:01")
    assert len(push_service.posts) == 1
    timeline.until("2027-03-08 23:00")
    assert timeline.mail() == [("03-08 13:00", "ada", TURN), ("03-08 18:00", "ben", TURN)]


def test_booking_a_holiday_puts_the_reminder_off(slow_table, timeline):
    ada, *_others = slow_table("ada", "ben", "cleo")
    has_email(ada)
    timeline.wait(HOUR)
    books(ada, "2027-03-09", "2027-03-10")
    timeline.until("2027-03-11 11:00")
    assert timeline.mail() == [("03-08 12:00", "ada", TURN), ("03-11 06:00", "ada", HURRY)]


def test_a_site_with_no_mail_neither_offers_nor_queues_it(
    slow_table, timeline, settings, push_service
):
    ada, *_others = slow_table("ada", "ben", "cleo")
    has_email(ada)
    accepted(ada.send("PUT", "/me/push", Phone().subscription()))
    sleeps(ada, bed="11:00", rise="20:00")
    with_mail = settings.EMAIL_BACKEND
    settings.EMAIL_BACKEND = "django.core.mail.backends.dummy.EmailBackend"
    shown = page(ada, "/me/preferences", action="alerts", wanted="push:turn")
    assert "This site sends no email" in shown
    assert "email:turn" not in shown
    timeline.wait(HOUR)
    assert [job.kind for job in Job.objects.filter(kind__in=("email", "push"))] == ["push"]
    settings.EMAIL_BACKEND = with_mail
    timeline.until("2027-03-09 23:30")
    assert [subject for _at, _who, subject in timeline.mail()] == [HURRY]


def test_a_push_is_encrypted_for_the_phone_and_stops_when_the_phone_has_gone(
    slow_table, timeline, push_service
):
    ada, *_others = slow_table("ada", "ben", "cleo")
    phone = Phone()
    accepted(ada.send("PUT", "/me/push", phone.subscription()))
    timeline.wait(HOUR)
    ((headers, body),) = push_service.posts
    assert f"k={push.public_key()}" in headers["Authorization"]
    shown = phone.read(body)
    assert (shown["body"], shown["link"]) == (TURN, f"/tables/{ada.table_id}")
    push_service.status = 410
    timeline.wait(20 * HOUR)
    assert (len(push_service.posts), ada.player.push_subscriptions.count()) == (2, 0)


def test_a_push_follows_no_redirect(slow_table, clock, push_service):
    ada, *_others = slow_table("ada", "ben", "cleo")
    accepted(ada.send("PUT", "/me/push", Phone().subscription()))
    push_service.status = 307
    clock.skip(60)
    for kind in ("turns", "push"):
        job = Job.objects.get(kind=kind)
        runner.run(job.scope, kind, job.subject)
    assert len(push_service.posts) == 1


@pytest.mark.parametrize(
    "endpoint",
    [
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com.example.org/a",
        "https://fcm.googleapis.com@example.org/a",
        "https://fcm.googleapis.com:8443/a",
        "https://example.org/.push.apple.com/a",
        "https://example.org\\.push.apple.com/a",
        "https://localhost/a",
    ],
)
def test_no_other_host_can_be_subscribed(member, endpoint):
    answer = member().send("PUT", "/me/push", Phone().subscription(endpoint))
    assert refusal(answer) == (422, "unknown_service")


def test_a_guest_carries_their_seat_to_another_browser_once(guest):
    sam = guest().host()
    link = re.search(r'/carry/[^"]+', page(sam, "/me/carry", make="it"))[0]
    laptop, thief = Client(), Client()
    assert "Play as Sam here?" in laptop.get(link).text
    laptop.post(link)
    assert thief.post(link).status_code == 404
    assert laptop.get(f"/api/v1{sam.path}").json() == sam.look()
