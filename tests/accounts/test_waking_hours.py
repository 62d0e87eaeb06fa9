from datetime import UTC, datetime, time, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest

from accounts.preferences.waking_hours import Calendar

HOUR = timedelta(hours=1)
NIGHT = (time(23), time(7))


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


@pytest.mark.parametrize(
    ("zone", "start", "end"),
    [
        ("Europe/London", "2027-03-20 12:00", "2027-03-21 20:00"),
        # The night of the change is seven hours long in spring, and nine in autumn.
        ("Europe/London", "2027-03-27 12:00", "2027-03-28 19:00"),
        ("Europe/London", "2027-10-30 11:00", "2027-10-31 20:00"),
        ("Australia/Lord_Howe", "2027-04-03 01:00", "2027-04-04 09:30"),
    ],
)
def test_a_day_of_waking_time_spans_one_night_however_long(zone, start, end):
    assert Calendar(ZoneInfo(zone), NIGHT).after(utc(start), 24 * HOUR) == utc(end)


@pytest.mark.parametrize("seed", range(12))
def test_it_agrees_with_looking_at_the_wall_clock_every_quarter_hour(seed):
    random, quarter = Random(seed), HOUR / 4
    zone = ZoneInfo(random.choice(["America/New_York", "Asia/Kathmandu", "Europe/Berlin"]))
    bed = random.choice([4, 9, 20, 22, 23])
    hours = [(bed + hour) % 24 for hour in range(random.choice([8, 9, 12]))]
    start = utc("2027-03-10 00:00") + random.randrange(2000) * quarter
    firsts = [start + random.randrange(-50, 400) * quarter for _break in range(3)]
    breaks = [(first, first + random.randrange(1, 150) * quarter) for first in firsts]
    calendar = Calendar(zone, (time(bed), time((hours[-1] + 1) % 24)), breaks)
    moments = (start + step * quarter for step in range(2000))
    awake = [
        moment
        for moment in moments
        if moment.astimezone(zone).hour not in hours and not any(a <= moment < b for a, b in breaks)
    ]
    assert calendar.next_awake(start) == awake[0]
    assert calendar.after(start, 300 * quarter) == awake[299] + quarter
    assert calendar.waking_time(start, awake[300]) == 300 * quarter
