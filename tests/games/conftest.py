"""Fixtures for tables and campaigns, and a check of the table cache after each test."""

import json

import pydantic_core
import pytest
from django.db.models import F

from games import catalog
from games.engine.chance import commitment_to
from games.tables import storage
from games.tables.models import Table
from games.tables.storage import cache
from tests.games import stakeout as stakeout_game
from tests.games.campaigns.club import Club
from tests.games.conformance.walk import seed_of
from tests.support.ambassadors_table import AmbassadorsTable
from tests.support.api import accepted
from tests.support.push import push_service  # noqa: F401
from tests.support.slow_games import Timeline, utc


@pytest.fixture(autouse=True)
def _cache_agrees_with_database(request):
    """Checks after each test that every up-to-date cached table equals its stored form."""
    cache._tables.clear()
    if "transactional_db" not in request.fixturenames:
        yield
        return
    request.getfixturevalue("transactional_db")
    yield
    for cold in storage.load_many(list(cache._tables)):
        warm = storage.cached(cold.id)
        if warm.version == cold.version and cold.game in catalog.LISTINGS:
            assert _fields_of(warm) == _fields_of(cold)


def _fields_of(table):
    return json.loads(pydantic_core.to_json(table))


@pytest.fixture
def stakeout(seated):
    """Like `seated`, for the test-only game, which is in the catalog for this test alone."""
    catalog.register(stakeout_game.LISTING)
    yield lambda *args, **settings: seated(*args, game="stakeout", **settings)
    del catalog.LISTINGS["stakeout"]


@pytest.fixture
def club(member):
    """Founds a running campaign of every game through the API, with members logged in to pages."""

    def found(size=4, **settings):
        people = [member(cookie=True) for _member in range(size)]
        games = ["black_spy", "ambassadors", "logical_spies", "infiltration"]
        wanted = {"name": "Thursday Club", "games": games} | settings
        created = accepted(people[0].send("POST", "/campaigns", wanted), 201)
        for person in people[1:]:
            path = f"/campaigns/{created['id']}/join"
            accepted(person.send("POST", path, {"invite": created["invite"]}))
        return Club(created["id"], people)

    return found


@pytest.fixture
def ambassadors_table(seated, clock):
    """Like `seated`, for a started game of Ambassadors whose seed is the same on every run."""

    def make(people=7, *, seed=1, **settings):
        visitors = seated(people, game="ambassadors", start=False, **settings)
        host, fixed = visitors[0], seed_of(seed)
        Table.objects.filter(pk=host.table_id).update(
            seed=fixed, commitment=commitment_to(fixed), version=F("version") + 1
        )
        host.do("start")
        return AmbassadorsTable(host.table_id, clock, visitors)

    return make


@pytest.fixture
def bot_pauses(settings):
    """Makes bots and the automatic Moderator take their time, as they do outside tests."""
    settings.BOT_PAUSE = 0.8


@pytest.fixture
def timeline(clock, inbox):
    """Starts the timeline at Monday noon, in the week before the Americans' clocks go forward."""
    clock.skip((utc("2027-03-08 12:00") - clock.now).total_seconds())
    return Timeline(clock, inbox)


@pytest.fixture
def slow_table(member, timeline):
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
