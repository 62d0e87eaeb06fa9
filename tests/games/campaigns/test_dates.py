"""Dates are in their reader's zone, and what is planned is planned in the campaign's."""

from datetime import UTC, datetime

import pytest
import time_machine

from tests.games.campaigns.test_nights import schedule


@pytest.fixture
def season(club):
    """A campaign in Madrid, read from Los Angeles at 20:44 on 30 December."""
    with time_machine.travel(datetime(2026, 12, 31, 4, 44, tzinfo=UTC), tick=False):
        season = club(3)
        settings = {"time_zone": "Europe/Madrid", "ends_on": "2027-06-01"}
        season.open(season.organiser, "settings").press("save", settings)
        season.organiser.client.cookies["time_zone"] = "America/Los_Angeles"
        season.people[1].client.cookies["time_zone"] = "Europe/Paris"
        yield season


def test_a_result_is_dated_by_its_readers_clock(season):
    ada, bob, _cleo = season.people
    season.played_on_paper(season.people)
    assert "30 Dec 2026, 20:44" in season.read(ada, "ledger")
    assert "31 Dec 2026, 05:44" in season.read(bob, "ledger")
    assert "30 Dec 2026" in season.read(ada, f"members/{season.place_of(ada).pk}")
    assert "2026-12-30T20:44:00.000-08:00" in season.read(ada, "export/results.csv")
    assert "2026-12-31T04:44:00.000Z" in season.read(ada, "export/campaign.json")


def test_a_night_is_planned_in_the_campaigns_zone_and_shown_in_both(season):
    ada, bob, _cleo = season.people
    assert season.open(ada, "nights").form("schedule").values["day"] == "2026-12-31"
    (night,) = schedule(season, day="2027-01-07")
    assert night.starts_at == datetime(2027, 1, 7, 18, 30, tzinfo=UTC)
    for page in ("", "nights", f"nights/{night.pk}"):
        far, near = season.read(ada, page), season.read(bob, page)
        assert (", 10:30" in far, "In Europe/Madrid: Thu 7 Jan, 19:30" in far) == (True, True)
        assert (", 19:30" in near, "Your time" in near) == (True, False)
    assert "by the clocks of Europe/Madrid" in season.read(ada)
