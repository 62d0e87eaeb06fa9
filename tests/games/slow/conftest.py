import pytest

from tests.games.slow.family import Weeks, utc
from tests.support.push import push_service  # noqa: F401


@pytest.fixture
def weeks(clock, inbox):
    """Starts the timeline at Monday noon, in the week before the Americans' clocks go forward."""
    clock.skip((utc("2027-03-08 12:00") - clock.now).total_seconds())
    return Weeks(clock, inbox)


@pytest.fixture
def family(member, weeks):
    """Like `seated`, for a slow game among members who are logged in to the pages too."""

    def seat(*names, start=True, **settings):
        host, *others = (member(name, cookie=True) for name in names)
        host = host.host(**{"seats": len(names), "clock": "slow"} | settings)
        others = [other.at(host.table_id) for other in others]
        for other in others:
            other.do("join")
        if start:
            host.do("start")
        return [host, *others]

    return seat
