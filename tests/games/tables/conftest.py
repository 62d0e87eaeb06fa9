import pytest

from games.engine.chance import commitment_to
from games.tables.models import Table
from tests.games.conformance.walk import seed_of
from tests.games.tables.party import Party


@pytest.fixture
def party(seated, clock):
    """Like `seated`, for a started game of Ambassadors whose seed is the same on every run."""

    def make(people=7, *, seed=1, **settings):
        visitors = seated(people, game="ambassadors", start=False, **settings)
        host, fixed = visitors[0], seed_of(seed)
        Table.objects.filter(pk=host.table_id).update(seed=fixed, commitment=commitment_to(fixed))
        host.do("start")
        return Party(host.table_id, clock, visitors)

    return make


@pytest.fixture
def pauses(settings):
    """Bots and the automatic Moderator take their time, as they do outside tests."""
    settings.BOT_PAUSE = 0.8
