"""Results, the roster, nights and closing, each sent from a page that has gone stale."""

import pytest

from games.campaigns.models import CampaignMatch
from tests.games.campaigns.test_nights import schedule


@pytest.fixture
def season(club):
    return club(4)


def test_a_result_does_not_replace_or_dispute_one_that_was_not_seen(season):
    ada, bob, cleo, _dev = season.people
    page = f"matches/{season.paper_match(season.people).pk}"
    first, second = season.open(ada, page), season.open(bob, page)
    first.press("report", season.places(season.people), times=2)
    confirming, disputing = season.open(cleo, page), season.open(cleo, page)
    told = second.press("report", season.places(season.people, [4, 3, 2, 1]))
    assert f"{ada.name} has just reported a different result" in told
    assert CampaignMatch.objects.get().reporter == season.place_of(ada)
    second.press("report")
    assert "has changed" in confirming.press("confirm")
    assert "has changed" in disputing.press("dispute")
    confirming.press("confirm")
    assert [round(points) for points in season.points()] == [0, 33, 67, 100]


def test_a_result_that_comes_too_late_stays_on_the_page(season):
    ada, bob, cleo, _dev = season.people
    match = season.paper_match(season.people)
    late = season.open(cleo, f"matches/{match.pk}")
    season.post(ada, f"matches/{match.pk}", "report", **season.places(season.people))
    season.confirm(bob, match)
    score = {f"score-{season.place_of(cleo).pk}": 123}
    told = late.press("report", season.places(season.people) | score)
    assert ("has a result" in told, 'value="123"' in told) == (True, True)


@pytest.mark.parametrize("action", ["correct", "void"])
def test_an_amendment_does_not_undo_one_that_was_not_seen(season, action):
    match = season.played_on_paper(season.people)
    first, second = season.open_twice(f"matches/{match.pk}")
    swapped = season.places(season.people, [2, 1, 3, 4])
    first.press("correct", swapped | {"reason": "Swapped"}, times=2)
    assert "Give a reason" in second.press(action)
    assert "changed by someone else" in second.press(action, {"reason": "Misdeal"})
    assert match.lines.count() == 2
    second.press(action)
    assert match.lines.get(number=3).reason == "Misdeal"


def test_removing_a_member_does_not_lift_a_ban_or_the_reverse(season):
    cleo = season.people[2]
    place = season.place_of(cleo).pk
    first, second = season.open_twice("members")
    first.press("ban", member=place)
    assert "place has changed" in second.press("remove", member=place)
    assert "place has changed" in season.post(season.organiser, "members", "remove", member=place)
    assert season.place_of(cleo).state == "banned"
    first.press("unban", member=place)
    cleo.client.post(f"/join/{season.campaign.invite}")
    assert "place has changed" in second.press("unban", member=place)
    assert season.place_of(cleo).active


def test_a_held_place_is_not_removed_once_it_has_been_claimed(season, member):
    season.post(season.organiser, "members", "hold", name="Gran")
    held, stale = season.campaign.members.get(player=None), season.open(season.organiser, "members")
    member(cookie=True).client.post(f"/claim/{held.key}")
    assert "place has changed" in stale.press("remove", member=held.pk)
    assert season.campaign.members.get(pk=held.pk).active


def test_a_new_invitation_is_not_replaced_unseen(season):
    first, second = season.open_twice("members")
    first.press("renew")
    sent_out = season.campaign.invite
    assert "replaced already" in second.press("renew")
    assert season.campaign.invite == sent_out


def test_nights_and_rounds_that_are_asked_for_twice_are_made_once(season):
    page = season.open(season.organiser, "nights")
    assert "planned already" in page.press("schedule", {"times": 3, "place": "Pub"}, times=2)
    assert page.form("schedule").values["place"] == "Pub"
    assert "A round has just been drawn" in page.press("fixtures", times=2)
    assert (season.campaign.nights.count(), CampaignMatch.objects.count()) == (4, 1)


def test_a_draw_does_not_break_up_unseen_tables_or_seat_a_cancelled_night(season):
    first, second = season.open_twice(f"nights/{schedule(season)[0].pk}")
    everyone = [season.place_of(person).pk for person in season.people]
    first.press("online", {"players": everyone})
    assert "Tables have just been drawn" in second.press("online", {"players": everyone[:3]})
    assert len(CampaignMatch.objects.get().seating) == 4
    second.press("online")
    first.press("cancel")
    assert "has been cancelled" in second.press("online", {"players": everyone})
    assert len(CampaignMatch.objects.get().seating) == 3


def test_closing_does_not_discard_a_result_that_the_organiser_was_not_told_of(season):
    stale = season.open(season.organiser, "settings")
    page = f"matches/{season.paper_match(season.people).pk}"
    season.post(season.people[1], page, "report", **season.places(season.people))
    assert "A result has just been reported" in stale.press("close")
    fresh = season.open(season.organiser, "settings")
    assert "1 result is still to be confirmed" in fresh.text
    fresh.press("close")
    assert season.campaign.stage == "closed"
