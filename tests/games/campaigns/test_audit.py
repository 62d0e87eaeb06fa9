"""The audit log holds the values of what organisers and admins change."""

from accounts.models import AuditEntry
from tests.support.open_page import OpenPage


def logged(action):
    return [entry.details for entry in AuditEntry.objects.filter(action=action)]


def test_a_change_of_a_campaign_is_logged_once_with_its_old_and_new_values(club):
    season = club(1)
    typed = {"name": "Friday Club", "ends_on": "2040-01-02"}
    season.open(season.organiser, "settings").press("save", typed, times=2)
    assert logged("change campaign") == [
        {
            "name": {"old": "Thursday Club", "new": "Friday Club"},
            "ends_on": {"old": None, "new": "2040-01-02"},
        }
    ]


def test_an_amendment_is_logged_with_its_match_and_places(club):
    season = club(3)
    match = season.played_on_paper(season.people)
    page = season.open(season.organiser, f"matches/{match.pk}")
    page.press("correct", season.places(season.people, [3, 2, 1]) | {"reason": "Upside down"})
    page.press("void", {"reason": "Misdeal"})
    assert logged("correct result") + logged("void result") == [
        {"match": match.pk, "ranks": {"old": "1, 2, 3", "new": "3, 2, 1"}},
        {"match": match.pk, "ranks": {"old": "3, 2, 1", "new": ""}},
    ]


def test_a_change_of_the_site_is_logged_with_its_old_and_new_values(member):
    page = OpenPage(member(cookie=True, is_staff=True, is_superuser=True).client, "/desk/site")
    page.press("save", {"sign_up": "closed", "guests": []}, times=2)
    page.press("link", {"label": "Club", "places": 3})
    assert logged("change site") == [
        {"sign_up": {"old": "open", "new": "closed"}, "guests": {"old": True, "new": False}}
    ]
    assert logged("make sign-up link") == [{"places": 3, "days": 14}]
