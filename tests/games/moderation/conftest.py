import pytest

from tests.support.moderation import Desk


@pytest.fixture
def moderator(member):
    return Desk(member("mod", cookie=True, is_staff=True))


@pytest.fixture
def admin(member):
    return Desk(member("boss", cookie=True, is_staff=True, is_superuser=True))


@pytest.fixture
def logged_in_table(member):
    """Like `seated`, for members who are logged in to the pages too."""

    def seat(people=3, *, start=True, **settings):
        host = member(cookie=True).host(**{"seats": people} | settings)
        others = [member(cookie=True).at(host.table_id) for _other in range(people - 1)]
        for other in others:
            other.do("join")
        if start:
            host.do("start")
        return [host, *others]

    return seat
