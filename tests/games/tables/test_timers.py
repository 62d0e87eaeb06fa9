from datetime import datetime

import pytest
from django.utils import timezone

from games.jobs import runner
from games.jobs.models import Job
from games.tables.domain.change import TIMER
from games.tables.models import Step
from games.tables.services import heartbeat
from tests.support.api import refusal
from tests.support.playing import nothing_changes, play_on, run_due_jobs


def seconds_left(visitor):
    return (datetime.fromisoformat(visitor.look()["deadline"]) - timezone.now()).total_seconds()


@pytest.mark.parametrize(
    ("setting", "passing", "playing"), [("slow", 86400, 86400), ({"play": 7}, 60, 7)]
)
def test_the_game_moves_on_at_the_deadline_with_nobody_there(
    seated, clock, setting, passing, playing
):
    ada, *_others = seated(clock=setting)
    clock.run(passing - 1)
    assert Step.objects.count() == 1
    clock.run(1)
    assert Step.objects.count() == 2
    assert seconds_left(ada) == playing


def test_a_timer_that_fires_late_or_twice_does_nothing(seated, clock):
    ada, *_others = seated()
    clock.skip(59)
    play_on(ada.table_id, 3)
    clock.skip(1)
    with nothing_changes():
        runner.run(ada.table_id, TIMER, "")
    for _attempt in range(2):
        Job.objects.update(due_at=timezone.now())
        run_due_jobs()
    assert (Step.objects.count(), seconds_left(ada)) == (4, 29)


def test_a_move_that_meets_its_own_timeout_is_too_late(seated, clock):
    ada, *_others = seated()
    action = ada.action()
    clock.skip(60)
    assert refusal(ada.post("actions", **action)) == (409, "prompt_gone")
    assert [event["type"] for event in ada.events()].count("cards_given") == 1


def test_downtime_is_given_back_before_anything_expires(seated, clock):
    ada, *_others = seated()
    clock.skip(20)
    clock.outage(3600)
    run_due_jobs()
    heartbeat.beat()
    clock.run(1)
    assert Step.objects.count() == 1
    assert 39 <= seconds_left(ada) <= 45
    clock.run(45)
    assert Step.objects.count() == 2


def test_a_pause_keeps_the_keys_and_the_time_left(seated, clock):
    ada, *_others = seated(rated=False)
    clock.skip(15)
    action = ada.action()
    paused = ada.do("pause")
    assert (paused["status"], paused["prompts"], paused["deadline"]) == ("paused", [], None)
    clock.run(3 * 86400)
    assert refusal(ada.post("actions", **action)) == (409, "paused")
    ada.do("resume")
    assert seconds_left(ada) == 45
    assert ada.do("actions", **action)["view"]["passed"][0]


def test_a_rated_table_pauses_by_majority_and_anyone_resumes_after_seven_days(seated, clock):
    ada, bob, cy, _dee = seated(4)
    ada.do("pause")
    assert bob.do("pause")["asking"] == [0, 1]
    assert cy.do("pause")["status"] == "paused"
    clock.skip(7 * 86400 - 1)
    assert bob.do("resume")["status"] == "paused"
    clock.skip(1)
    assert bob.do("resume")["status"] == "playing"


def test_a_request_to_pause_counts_once_can_be_withdrawn_and_needs_a_seat(seated, member):
    ada, bob, cy = seated()
    bob.do("pause")
    assert bob.do("pause")["asking"] == [1]
    assert refusal(member().at(ada.table_id).post("pause")) == (403, "not_seated")
    assert bob.do("resume")["asking"] == []
    assert cy.do("pause")["status"] == "playing"
    paused = ada.do("pause")
    assert (paused["status"], paused["asking"]) == ("paused", [])
    assert [each.do("resume")["status"] for each in (ada, bob)] == ["paused", "playing"]


def test_the_majority_counts_only_those_who_have_not_left(seated):
    ada, bob, cy, dee = seated(4)
    ada.do("pause")
    bob.do("pause")
    assert dee.do("resign")["status"] == "paused"
    assert refusal(dee.post("resume")) == (403, "not_seated")
    assert cy.do("resume")["status"] == "paused"


def test_the_host_of_an_untimed_table_advances_it_and_all_are_told(seated):
    ada, bob, _cy = seated(clock="untimed")
    assert ada.do("advance")["view"]["phase"] == "play"
    assert "advanced" in [event["type"] for event in bob.events()]


@pytest.mark.parametrize("hours", [1, 24 * 400])
def test_timers_and_bots_go_on_when_the_clock_is_set_back(seated, clock, bot_pauses, hours):
    ada, _ben = seated(2, bots=["easy"])
    clock.outage(-hours * 3600)
    # It begins before any server has noticed.
    late, *_others = seated()
    heartbeat.beat()
    clock.run(5)
    assert ada.look()["view"]["passed"] == [False, False, True]
    assert (seconds_left(ada), seconds_left(late)) == (57, 55)
    clock.run(57)
    assert ada.look()["view"]["phase"] == "play"


def test_a_pause_across_a_clock_set_back_keeps_the_time_left(seated, clock):
    ada, *_others = seated(rated=False)
    clock.skip(15)
    ada.do("pause")
    clock.outage(-3600)
    heartbeat.beat()
    ada.do("resume")
    assert seconds_left(ada) == 45


def test_work_that_was_waiting_is_not_put_off_by_a_clock_set_back(member, clock):
    host, friend = member().host(), member()
    host.do("invitations", name=friend.name)
    clock.outage(-3600)
    heartbeat.beat()
    run_due_jobs()
    assert friend.player.alerts.count() == 1
