"""Two people have one page of settings open, and neither undoes the other."""

from datetime import date

import pytest

from accounts.models import SiteSettings
from tests.support.open_page import OpenPage


@pytest.fixture
def season(club):
    return club(3)


@pytest.fixture
def tabs(season):
    return season.open_twice("settings")


def test_each_organiser_saves_only_what_they_changed(season, tabs):
    first, second = tabs
    first.press("save", {"public": "on", "ends_on": "2040-01-02", "ambassadors": []})
    second.press("save", {"name": "Friday Club", "black_spy-deals": "2"})
    saved = season.campaign
    assert (saved.name, saved.public, saved.ends_on) == ("Friday Club", True, date(2040, 1, 2))
    assert saved.games == {"black_spy": {"deals": 2}, "logical_spies": {}, "infiltration": {}}


def test_a_field_that_both_changed_is_named_and_what_was_typed_is_kept(season, tabs):
    first, second = tabs
    first.press("save", {"name": "Monday Club", "best": "3"})
    told = second.press("save", {"name": "Friday Club", "time_zone": "Asia/Tokyo"})
    assert "changed “Name” to “Monday Club”" in told
    assert (season.campaign.name, season.campaign.time_zone) == ("Monday Club", "UTC")
    second.press("save")
    saved = season.campaign
    assert (saved.name, saved.time_zone, saved.best) == ("Friday Club", "Asia/Tokyo", 3)


def test_the_same_change_twice_is_no_conflict(season, tabs):
    for tab in tabs:
        assert "Someone else" not in tab.press("save", {"name": "Friday Club"})
    assert season.campaign.name == "Friday Club"


def test_changes_are_checked_as_they_would_stand_together(season, tabs):
    first, second = tabs
    first.press("save", {"starts_on": "2040-02-01"})
    assert "comes before the first" in second.press("save", {"ends_on": "2040-01-01"})
    assert second.form("save").values["starts_on"] == "2040-02-01"


def test_an_option_of_a_game_that_was_dropped_meanwhile_is_named(season, tabs):
    first, second = tabs
    first.press("save", {"black_spy": []})
    assert "has just taken Black Spy out" in second.press("save", {"black_spy-deals": "2"})
    second.press("save", {"black_spy": "on"})
    assert season.campaign.games["black_spy"] == {"deals": 2}


def test_a_change_to_what_the_first_result_has_since_fixed_is_named(season, tabs):
    first, second = tabs
    season.played_on_paper(season.people)
    assert "can no longer be changed" in first.press("save", {"best": "1", "name": "Friday Club"})
    first.press("save")
    second.press("save", {"public": "on"})
    saved = season.campaign
    assert (saved.name, saved.best, saved.public) == ("Friday Club", None, True)
    assert len(saved.games) == 4


def test_a_stale_page_of_the_sites_settings_does_not_open_sign_up_again(member):
    admins = [member(cookie=True, is_staff=True, is_superuser=True) for _admin in range(2)]
    first, second = (OpenPage(admin.client, "/desk/site") for admin in admins)
    first.press("save", {"sign_up": "closed", "guests": [], "filtered_words": "spam\r\neggs"})
    told = second.press("save", {"announcement": "Hello", "filtered_words": "ham"})
    assert "changed “Word filter” to “spam / eggs”" in told
    second.press("save", {"filtered_words": "spam\r\neggs\r\nham"})
    first.press("save", {"contact": "Ask Ada"})
    site = SiteSettings.current()
    assert (site.sign_up, site.guests, site.announcement) == ("closed", False, "Hello")
    assert (site.filtered_words, site.contact) == ("spam\neggs\nham", "Ask Ada")
