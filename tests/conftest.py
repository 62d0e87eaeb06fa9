"""Fixtures for calling the site in process.

The API's views reach the database from a pool of threads, which cannot see into a test's
transaction. So these fixtures commit for real.
"""

import gc
from itertools import count

import pytest
import time_machine
from django.core.cache import cache
from django.test import Client
from django.utils import timezone

pytest.register_assert_rewrite("tests.support", "tests.games")

from accounts import guests  # noqa: E402
from accounts.auth import tokens  # noqa: E402
from accounts.models import User  # noqa: E402
from tests.support.api import Caller  # noqa: E402
from tests.support.cluster import Site  # noqa: E402
from tests.support.database import django_db_setup, no_permission_rows  # noqa: E402, F401
from tests.support.mail import inbox, mail_off, mail_port  # noqa: E402, F401
from tests.support.playing import Clock  # noqa: E402


def pytest_collection_finish():
    """Stops the garbage collector from scanning what is loaded by now, all of which lasts."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session", autouse=True)
def _sites_start_migrated(tmp_path_factory, worker_id):
    own = tmp_path_factory.getbasetemp()
    Site.template_folder = (own if worker_id == "master" else own.parent) / "template"


@pytest.fixture
def member(transactional_db):
    """Makes an account, whose client sends a bearer token or, if asked, the login cookie."""
    numbers = count(1)

    def make(name=None, *, cookie=False, **fields):
        account = User.objects.create_user(name or f"agent{next(numbers)}", **fields)
        if cookie:
            client = Client()
            client.force_login(account)
        else:
            client = Client(headers={"Authorization": f"Bearer {tokens.issue(account, 'tests')}"})
        return Caller(client, account.player)

    return make


@pytest.fixture
def guest(transactional_db, settings):
    """Makes a guest, whose client sends their session cookie."""

    def make(nickname="Sam"):
        client = Client()
        session = client.session
        player = guests.become_guest(session, nickname)
        session.save()
        client.cookies[settings.SESSION_COOKIE_NAME] = session.session_key
        return Caller(client, player)

    return make


@pytest.fixture
def seated(member):
    """Seats new members, then bots, at a new table. Returns the members, the host first."""

    def make(people=3, *, bots=(), start=True, host=None, **settings):
        host = (host or member()).host(**{"seats": people + len(bots)} | settings)
        others = [member().at(host.table_id) for _ in range(people - 1)]
        for other in others:
            other.do("join")
        for level in bots:
            host.do("bots", level=level)
        if start:
            host.do("start")
        return [host, *others]

    return make


@pytest.fixture
def clock(transactional_db):
    with time_machine.travel(timezone.now().replace(microsecond=0), tick=False) as traveller:
        yield Clock(traveller)


@pytest.fixture
def limits_on(settings):
    settings.RATE_LIMITS = True
    cache.clear()
