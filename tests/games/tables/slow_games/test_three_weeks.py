"""One game through a holiday, two changes of summer time, an outage and a stand-in."""

from games import catalog
from games.engine.record import verify
from games.tables.services import heartbeat
from tests.support.playing import play_on
from tests.support.slow_games import HOUR, books, deadline_at, has_email, sleeps, utc

TURN = "It is your turn in Infiltration."
HURRY = "Time is running out in Infiltration."
STAND_IN = "A bot is standing in for you at Infiltration. Open the table to take over."


def step_at_home(visitor):
    """Makes a move within the home rows, where there are no traps."""
    moves = visitor.look()["prompts"][0]["from"]
    visitor.move(choice=[next(move for move in moves if move[-1] in "1278")])


def test_three_weeks(slow_table, timeline, clock):
    ada, ben = slow_table("ada", "ben", game="infiltration", options={"black": 0}, start=False)
    has_email(ada, ben)
    sleeps(ada, "Europe/London")
    sleeps(ben, "America/New_York")

    # Both are awaited, and each has one night of eight hours in their day.
    ada.do("start")
    assert deadline_at(ada) == utc("2027-03-09 20:00")
    timeline.until("2027-03-09 15:00")
    assert timeline.mail() == [
        ("03-08 12:00", "ada", TURN),
        ("03-08 12:00", "ben", TURN),
        ("03-09 14:00", "ada", HURRY),
        ("03-09 14:00", "ben", HURRY),
    ]
    for player in (ben, ada):
        while player.look()["view"]["phase"] == "setup" and player.look()["prompts"]:
            player.move()

    # Ada moves at seven, when it is two at night for Ben. He is told when he wakes.
    assert deadline_at(ada) == utc("2027-03-10 23:00")
    timeline.until("2027-03-10 07:00")
    step_at_home(ada)
    assert deadline_at(ben) == utc("2027-03-11 20:00")
    timeline.until("2027-03-11 13:00")
    assert timeline.mail() == [("03-09 15:00", "ada", TURN), ("03-10 12:00", "ben", TURN)]
    step_at_home(ben)
    timeline.until("2027-03-12 14:00")
    step_at_home(ada)
    timeline.until("2027-03-13 15:00")
    step_at_home(ben)
    timeline.until("2027-03-13 16:00")
    assert timeline.mail() == [
        ("03-11 13:00", "ada", TURN),
        ("03-12 14:00", "ben", TURN),
        ("03-13 15:00", "ada", TURN),
    ]

    # New York's clocks go forward, so Ben's night is seven hours.
    step_at_home(ada)
    assert deadline_at(ben) == utc("2027-03-14 23:00")
    timeline.until("2027-03-14 18:00")
    assert timeline.mail() == [("03-13 16:00", "ben", TURN), ("03-14 17:00", "ben", HURRY)]
    step_at_home(ben)

    # Ada has five hours before bed. Her holiday then holds the other nineteen for nine days.
    books(ada, "2027-03-15", "2027-03-23")
    assert deadline_at(ben) == utc("2027-03-25 10:00")
    timeline.until("2027-03-24 09:00")
    assert timeline.mail() == [("03-14 18:00", "ada", TURN)]

    # The server is down for five of her waking hours, and she gets them back.
    clock.outage(5 * HOUR)
    heartbeat.beat()
    timeline.wait(0)
    assert deadline_at(ben) == utc("2027-03-25 15:00")

    # She misses that turn and the next, so a bot takes over.
    timeline.until("2027-03-25 16:00")
    assert timeline.mail() == [("03-25 09:00", "ada", HURRY), ("03-25 15:00", "ben", TURN)]
    step_at_home(ben)
    assert deadline_at(ben) == utc("2027-03-27 08:00")
    timeline.until("2027-03-27 12:30")
    assert timeline.mail() == [
        ("03-25 16:00", "ada", TURN),
        ("03-26 18:00", "ada", HURRY),
        ("03-27 08:00", "ada", STAND_IN),
        ("03-27 11:00", "ben", TURN),
    ]
    assert ben.look()["players"][0]["away"] == "absent"

    # She takes the seat back, and London's clocks go forward in her night.
    assert not ada.do("join")["players"][0]["bot"]
    step_at_home(ben)
    assert deadline_at(ada) == utc("2027-03-28 19:30")
    timeline.until("2027-03-28 14:00")
    assert timeline.mail() == [("03-27 12:30", "ada", TURN), ("03-28 13:30", "ada", HURRY)]
    play_on(ada.table_id)
    timeline.until("2027-03-29 12:00")
    ended = "Your game of Infiltration has ended."
    assert timeline.mail() == [("03-28 14:00", "ada", ended), ("03-28 14:00", "ben", ended)]
    verify(ada.look("record"), catalog.rules_of)
