"""Two players have one pad open, and the second has not seen what the first wrote."""

import pytest

from games.campaigns.models import Scorepad, WrittenRound
from tests.support.open_page import OpenPage


def deal(*scores, **more):
    return {f"seat-{seat}": score for seat, score in enumerate(scores)} | more


def written():
    return [each.scores for each in Scorepad.objects.get().written]


def typed_in(page):
    return [page.forms[0].values[f"seat-{seat}"] for seat in range(3)]


@pytest.fixture
def season(club):
    season = club(3)
    match = season.paper_match(season.people)
    season.open(season.organiser, f"matches/{match.pk}").press("scorepad")
    return season


@pytest.fixture
def pad(season):
    """Opens the pad, on which one deal is written, for a player."""

    def open_for(player, query=""):
        url = Scorepad.objects.get().get_absolute_url()
        return OpenPage(season.people[player].client, url + query)

    open_for(0).press("", deal(20, 20, 20))
    return open_for


def test_a_new_deal_never_becomes_a_correction(pad):
    first, second = pad(0), pad(1)
    first.press("", deal(10, 20, 30))
    first.press("", deal(30, 20, 10))
    told = second.press("", deal(5, 5, ""))
    assert ("add them as deal 4" in told, "<h2>Deal 4</h2>" in told) == (True, True)
    second.press()
    assert written() == [[20, 20, 20], [10, 20, 30], [30, 20, 10], [5, 5, 50]]


def test_nor_does_one_from_a_page_that_does_not_say_which_it_is(pad):
    first, old = pad(0), pad(1)
    old.form().action = "?round=2"
    del old.form().values["new_round"], old.form().values["corrects"]
    first.press("", deal(10, 20, 30))
    old.press("", deal(5, 5, 50))
    old.press()
    assert written() == [[20, 20, 20], [10, 20, 30], [5, 5, 50]]


def test_a_deal_that_is_sent_twice_or_by_both_is_written_once(pad):
    first, second = pad(0), pad(1)
    first.press("", deal(10, 20, ""), times=2)
    assert "not added again" in second.press("", deal(10, 20, 30))
    assert len(written()) == 2
    second.press("", deal(10, 20, 30))
    assert len(written()) == 3


def test_changes_to_different_deals_both_stand(pad):
    first, second, third = pad(0, "?round=1"), pad(1), pad(2, "?round=1")
    first.press("", deal(0, 30, 30), times=2)
    second.press("", deal(10, 20, 30))
    assert written() == [[0, 30, 30], [10, 20, 30]]
    assert "changed deal 1 to 0, 30, 30" in third.press("", deal(1, 29, 30))
    assert written()[0] == [0, 30, 30]
    third.press()
    assert written() == [[1, 29, 30], [10, 20, 30]]


def test_only_the_deal_that_was_shown_is_struck_out(pad):
    stale = pad(1, "?round=1")
    pad(0).press("", deal(10, 20, 30))
    assert "A later deal" in stale.press("strike")
    stale = pad(1, "?round=2")
    pad(0, "?round=2").press("", deal(30, 20, 10))
    assert "changed deal 2" in stale.press("strike")
    stale.press("strike", times=2)
    assert written() == [[20, 20, 20]]


def test_a_correction_does_not_bring_back_a_struck_deal_unasked(pad):
    stale = pad(1, "?round=1")
    pad(0, "?round=1").press("strike")
    assert "Deal 1 has just been struck out" in stale.press("", deal(0, 30, 30))
    assert (written(), typed_in(stale)) == ([], ["0", "30", "30"])


def test_scores_typed_over_an_all_black_deal_are_not_dropped(pad):
    pad(0, "?round=1").press("", {"feat_by": 1})
    pad(0, "?round=1").press("", {"feat_by": 2})
    assert written() == [[60, 60, 0]]
    page = pad(0, "?round=1")
    assert "choose “Nobody”" in page.press("", deal(10, 20, 30))
    page.press("", {"feat_by": ""})
    assert "choose “Nobody”" in page.press("", deal(5, "", "", feat_by=0))
    assert Scorepad.objects.get().written == [WrittenRound([10, 20, 30], None)]


def test_a_deal_does_not_withdraw_a_result_that_was_entered_by_hand(season, pad):
    stale, match = pad(1), season.campaign.matches.get()
    page = season.open(season.organiser, f"matches/{match.pk}")
    page.press("report", season.places(season.people))
    assert "A final result has been entered" in stale.press("", deal(10, 20, 30))
    season.confirm(season.people[2], match)
    assert "not write on it" in stale.press()
    assert (season.points(), typed_in(stale)) == ([100, 50, 0], ["10", "20", "30"])


def test_a_match_is_not_called_off_with_deals_that_were_not_seen(season, pad):
    stale = season.open(season.organiser, f"matches/{season.campaign.matches.get().pk}")
    pad(1).press("", deal(10, 20, 30))
    assert "Scores have been entered" in stale.press("call_off")
    assert len(written()) == 2
    stale.press("call_off")
    assert not season.campaign.matches.exists()
