from datetime import time, timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from games import catalog
from games.engine.record import verify
from games.tables.commands import substitutes
from games.tables.models import Away
from games.tables.services import time_off
from games.tables.services.writer import change_table
from games.tables.tasks import cleanup
from tests.support.api import refusal
from tests.support.pages import page
from tests.support.slow_games import DAY, HOUR, books, deadline_at, has_email, sleeps, utc


def test_a_pause_keeps_the_waking_time_that_was_left(slow_table, timeline):
    ada, *_others = players = slow_table("ada", "ben", "cleo", rated=False)
    for player in players:
        sleeps(player)
    timeline.until("2027-03-08 22:00")
    ada.do("pause")
    timeline.until("2027-03-12 20:00")
    ada.do("resume")
    assert deadline_at(ada) == utc("2027-03-13 18:00")


def test_hours_changed_later_do_not_give_back_time_already_used(slow_table, timeline):
    ada, *_others = slow_table("ada", "ben", "cleo")
    timeline.until("2027-03-09 08:00")
    sleeps(ada)
    assert deadline_at(ada) == utc("2027-03-09 12:00")
    timeline.wait(2 * HOUR)
    assert "once a day" in sleeps(ada, bed="10:00", rise="20:00")


@pytest.mark.parametrize(("bed", "rise"), [("20:00", "09:00"), ("08:00", "08:00"), ("23:00", "")])
def test_a_night_that_makes_no_sense_is_refused(member, bed, rise):
    assert "Your hours are saved" not in sleeps(member(cookie=True), bed=bed, rise=rise)


def test_holidays_come_out_of_a_yearly_allowance_and_unused_days_go_back(slow_table, timeline):
    ada, *_others = slow_table("ada", "ben", "cleo")
    assert "31 days in 2027" in books(ada, "2027-03-08", "2027-04-07")
    assert "today or later" in books(ada, "2027-03-07", "2027-03-09")
    assert "before its first" in books(ada, "2027-03-20", "2027-03-18")
    assert deadline_at(ada) == utc("2027-03-09 12:00")
    books(ada, "2027-03-08", "2027-03-27")
    assert "already have" in books(ada, "2027-03-27", "2027-03-28")
    books(ada, "2027-12-22", "2028-01-05")
    assert time_off.days_taken(ada.player.pk) == {2027: 30, 2028: 5}
    assert deadline_at(ada) == utc("2027-03-29 00:00")
    timeline.until("2027-03-10 12:00")
    page(ada, "/me/preferences", action="end", holiday=ada.player.holidays.earliest("pk").pk)
    assert time_off.days_taken(ada.player.pk)[2027] == 13
    assert deadline_at(ada) == utc("2027-03-11 12:00")


def test_those_who_relied_on_anothers_holiday_get_fair_warning_when_it_ends(slow_table, timeline):
    ada, *_others = slow_table("ada", "ben", "cleo")
    books(ada, "2027-03-08", "2027-03-20")
    timeline.until("2027-03-12 12:00")
    ada.move()
    assert deadline_at(ada) == utc("2027-03-12 18:00")


@pytest.mark.parametrize("sleeper", ["spy", "ambassador"])
def test_at_night_the_deadline_and_the_mail_are_the_same_whoever_sleeps_or_picks(
    ambassadors_table, timeline, sleeper
):
    game = ambassadors_table(clock="slow", options={"night": "called"})
    has_email(*game.visitors)
    seat = game.spies[0] if sleeper == "spy" else game.ambassadors[0]
    time_off.set_hours(game[seat].player.pk, "UTC", time(23), time(7))
    assert deadline_at(game[0]) == utc("2027-03-09 20:00")
    before = game[game.diplomat].everything()
    timeline.wait(HOUR)
    game.move(game.spies[0], game.diplomat)
    assert game[game.diplomat].everything() == before
    timeline.until("2027-03-09 19:00")
    mail = timeline.mail()
    assert {(at, subject) for at, _who, subject in mail} == {
        (
            "03-08 12:00",
            "A secret phase has begun in Ambassadors, Diplomats and Spies. Open the table.",
        ),
        ("03-09 14:00", "Time is running out in Ambassadors, Diplomats and Spies."),
    }
    assert len(mail) == 14


def test_missing_the_night_never_brings_a_stand_in_but_missing_votes_does(
    ambassadors_table, timeline
):
    game = ambassadors_table(
        clock={"night": HOUR, "vote": HOUR, "day": DAY}, options={"night": "called"}
    )
    timeline.wait(3 * HOUR + 1)
    assert (game.state.phase, any(seat.misses for seat in game.table.seats)) == ("day", False)
    for accuser in (0, 1):
        game.move(accuser, 6)
        game.move(6, "done")
        for voter in range(7):
            if game.match.prompts(voter) and voter != 3:
                game.move(voter, "no")
        game.expire()
    assert [seat.number for seat in game.table.seats if seat.away] == [3]


def test_a_move_of_ones_own_forgives_earlier_timeouts(seated, clock):
    ada, ben = seated(2, game="infiltration", options={"black": 0})
    clock.run(120)
    for _round in range(3):
        ada.move(choice=[next(m for m in ada.look()["prompts"][0]["from"] if m[-1] in "1278")])
        if ben.look()["players"][1]["bot"]:
            break
        clock.run(45)
    assert [player["away"] for player in ada.look()["players"]] == [None, "absent"]


@pytest.mark.parametrize("game", catalog.LISTINGS)
def test_a_table_that_everyone_walks_away_from_is_abandoned(seated, timeline, game):
    ada, *_others = seated(catalog.listing_of(game).about.usual_seats, game=game, clock="slow")
    timeline.wait(30 * DAY)
    assert (ada.look()["status"], ada.look()["result"]) == ("abandoned", None)
    verify(ada.look("record"), catalog.rules_of)


def test_a_lent_seat_is_played_openly_and_the_last_person_cannot_lend(seated, clock):
    ada, ben, cleo = seated(clock="untimed")
    for lender in (ada, ben):
        lender.do("lend")
    clock.run(1)
    assert cleo.look()["view"]["passed"] == [True, True, False]
    assert refusal(cleo.post("lend")) == (409, "last_person")
    ada.do("join")
    assert [player["away"] for player in cleo.look()["players"]] == [None, "lent", None]


def test_most_can_slow_the_clock_but_it_takes_all_to_go_live(seated, clock):
    ada, ben, cleo = seated()
    assert ada.do("clock", clock="slow")["clock"] == "live"
    assert ben.do("clock", clock="slow")["clock"] == "slow"
    assert deadline_at(ada) == clock.now + timedelta(days=1)
    clock.run(20 * HOUR)
    for player in (ada, ben):
        assert player.do("clock", clock="live")["clock"] == "slow"
    assert cleo.do("clock", clock="live")["clock"] == "live"
    assert deadline_at(ada) == clock.now + timedelta(seconds=60)


def test_an_adjourned_table_shows_its_time_and_reminds_each_player_in_theirs(slow_table, timeline):
    ada, ben = slow_table("ada", "ben", game="infiltration")
    has_email(ben)
    sleeps(ben, "America/New_York")
    assert refusal(ada.post("pause", until="2027-03-01T10:00:00Z")) == (422, "bad_time")
    assert refusal(ada.post("pause", until="2027-03-14T19:00:00")) == (422, "invalid")
    ada.do("pause", until="2027-03-14T20:00:00+01:00")
    assert ben.do("pause")["meet_at"] == "2027-03-14T19:00:00.000Z"
    timeline.until("2027-03-14 19:00")
    told = "Your table of Infiltration meets again at 2027-03-14 15:00 EDT."
    assert timeline.mail() == [("03-14 18:00", "ben", told)]
    ada.do("resume")
    assert ben.do("resume")["meet_at"] is None


def test_a_table_that_nobody_starts_is_closed_after_a_month(member, timeline):
    ada = member().host()
    cleanup.schedule_cleanup()
    timeline.wait(29 * DAY)
    assert ada.look()["status"] == "open"
    timeline.wait(3 * DAY)
    assert ada.look()["status"] == "abandoned"


def test_timing_out_is_no_escape_from_someone_who_has_lent_their_seat(slow_table, timeline):
    ada, _ben = slow_table("ada", "ben", game="infiltration")
    ada.do("lend")
    timeline.wait(3 * DAY)
    assert ada.look()["status"] == "finished"


def test_a_host_cannot_erase_a_game_by_moving_it_on(seated):
    ada, *_others = seated(clock="untimed")
    for _time in range(10):
        assert ada.do("advance")["status"] == "playing"


def test_a_late_move_takes_the_seat_back(seated, clock):
    ada, ben = seated(2, game="infiltration")
    action = ben.action()
    change_table(ben.table_id, lambda c: substitutes.stand_in(c, c.table.seats[1], Away.ABSENT))
    ben.do("actions", **action)
    assert not ada.look()["players"][1]["bot"]


def test_an_old_wish_to_play_live_does_not_count_and_a_majority_takes_no_time_away(seated, clock):
    ada, ben, cleo = seated(clock={"pass": 14 * DAY})
    ada.do("clock", clock="live")
    clock.run(HOUR)
    for wish in ("live", "slow"):
        ben.do("clock", clock=wish)
        assert cleo.do("clock", clock=wish)["clock"] == {"pass": 14 * DAY}


def test_those_who_are_awaited_are_told_when_a_pause_ends(slow_table, timeline):
    ada, ben, _cleo = slow_table("ada", "ben", "cleo", rated=False)
    has_email(ben)
    timeline.wait(HOUR)
    ada.do("pause")
    timeline.wait(DAY)
    ada.do("resume")
    timeline.wait(HOUR)
    assert [at for at, _who, _subject in timeline.mail()] == ["03-08 12:00", "03-09 13:00"]


def test_tidying_forgets_only_the_sessions_that_have_run_out(guest, timeline):
    gone, staying = guest("Gone"), guest("Staying")
    Session.objects.filter(pk=gone.client.session.session_key).update(expire_date=timezone.now())
    cleanup.schedule_cleanup()
    timeline.wait(DAY)
    assert list(Session.objects.values_list("pk", flat=True)) == [
        staying.client.session.session_key
    ]
