import pytest

MINUTE, DAY = 60, 86_400


def _host_and_seated(visitor):
    table = visitor.look()
    return table["host"]["name"], [player["name"] for player in table["players"]]


@pytest.mark.parametrize(("pace", "patience"), [("live", 5 * MINUTE), ("slow", 3 * DAY)])
def test_a_host_who_keeps_a_full_public_table_waiting_gives_way(seated, clock, pace, patience):
    _host, heir, _other = seated(start=False, visibility="public", clock=pace)
    clock.run(patience - 1)
    assert _host_and_seated(heir) == ("agent1", ["agent1", "agent2", "agent3"])
    clock.run(1)
    assert _host_and_seated(heir) == ("agent2", ["agent2", "agent3"])
    clock.run(patience)
    assert _host_and_seated(heir) == ("agent2", ["agent2", "agent3"])


def test_the_wait_begins_again_when_a_freed_seat_is_filled(seated, clock):
    host, other, _third = seated(start=False, visibility="public")
    clock.run(4 * MINUTE)
    other.do("resign")
    other.do("join")
    clock.run(4 * MINUTE)
    assert host.look()["hosting"]


@pytest.mark.parametrize(
    "table",
    [
        {"visibility": "link"},
        {"visibility": "public", "seats": 4},
        {"visibility": "public", "people": 1, "bots": ["easy", "easy"]},
        {"visibility": "public", "clock": "untimed", "start": True},
    ],
)
def test_any_other_host_may_take_their_time(seated, clock, table):
    host, *_others = seated(**{"start": False} | table)
    clock.run(4 * DAY)
    assert host.look()["hosting"]
