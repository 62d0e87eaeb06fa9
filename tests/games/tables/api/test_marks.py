import pytest

from games.tables.domain.inputs import MOST_MARKS
from tests.support.api import accepted, refusal


def mark(visitor, marks):
    return visitor.send("PATCH", f"{visitor.path}/marks", {"marks": marks})


def test_marks_change_square_by_square_and_reach_nobody_else(seated):
    ada, bob = seated(2, game="logical_spies")
    before = bob.everything(), bob.look("marks"), ada.look()
    accepted(mark(ada, {"1:country-russia": "yes", "1:gadget-pen": "no", "a1": "maybe"}))
    changed = accepted(mark(ada, {"1:country-russia": "no", "a1": None, "b2": None}))
    assert (
        changed == ada.look("marks") == {"marks": {"1:country-russia": "no", "1:gadget-pen": "no"}}
    )
    assert (bob.everything(), bob.look("marks"), ada.look()) == before


@pytest.mark.parametrize(
    "marks", [{"": "yes"}, {"a" * 41: "yes"}, {"a1": "<b>"}, {"a1\n": "yes"}, {"a1": 1}, ["a1"]]
)
def test_a_malformed_mark_is_refused(seated, marks):
    ada, _bob = seated(2, game="logical_spies")
    assert refusal(mark(ada, marks)) == (422, "invalid")


def test_one_mark_too_many_is_refused_and_loses_none(seated):
    ada, _bob = seated(2, game="logical_spies")
    full = accepted(mark(ada, {str(square): "yes" for square in range(MOST_MARKS)}))
    assert refusal(mark(ada, {"0": "no", "extra": "yes"})) == (422, "too_many_marks")
    assert ada.look("marks") == full


def test_only_a_seat_at_a_started_game_has_marks(seated, member):
    ada, _bob = seated(2, game="logical_spies")
    watcher = member("cleo")
    assert refusal(watcher.at(ada.table_id).get("marks"))[0] == 403
    assert refusal(mark(watcher.host(), {"a1": "yes"})) == (409, "not_started")
