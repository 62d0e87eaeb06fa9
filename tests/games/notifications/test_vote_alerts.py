"""Those who are away hear that the table needs their agreement."""

from tests.support.pages import page
from tests.support.slow_games import HOUR, has_email


def _requests(timeline):
    timeline.wait(HOUR)
    return [(reader, subject) for _at, reader, subject in timeline.mail() if ":" in subject]


def test_each_request_shows_in_the_lobby_and_is_mailed_to_those_who_have_not_agreed(
    slow_table, timeline
):
    ada, ben, cleo = people = slow_table("ada", "ben", "cleo")
    has_email(*people)
    ada.move()
    ben.move()

    ada.do("pause")
    assert "ada asks to pause" in page(ben, "/")
    assert "asks to pause" not in page(ada, "/")
    assert _requests(timeline) == [
        (name, "Black Spy: ada asks to pause.") for name in ("ben", "cleo")
    ]

    ben.do("pause")
    cleo.do("resume")
    assert "cleo is ready to go on" in page(ada, "/")
    assert [reader for reader, _subject in _requests(timeline)] == ["ada", "ben"]


def test_asking_again_that_day_or_withdrawing_at_once_sends_nothing(slow_table, timeline):
    ada, *_others = people = slow_table("ada", "ben", "cleo")
    has_email(*people)
    ada.do("pause")
    ada.do("resume")
    assert _requests(timeline) == []
    ada.do("pause")
    assert len(_requests(timeline)) == 2
    ada.do("resume")
    ada.do("pause")
    assert _requests(timeline) == []


def test_a_day_a_turn_is_put_to_an_untimed_table_but_a_live_one_sees_it_anyway(
    slow_table, timeline
):
    for clock, told in (("untimed", 2), ("live", 0)):
        asker, *_others = people = slow_table(*(clock + name for name in "abc"), clock=clock)
        has_email(*people)
        asker.do("clock", clock="slow")
        assert len(_requests(timeline)) == told
