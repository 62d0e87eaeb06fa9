import pytest

from games import catalog
from tests.games import stakeout as stakeout_game


@pytest.fixture
def stakeout(seated):
    """Like `seated`, for the test-only game, which is in the catalog for this test alone."""
    catalog.register(stakeout_game.LISTING)
    yield lambda *args, **settings: seated(*args, game="stakeout", **settings)
    del catalog.LISTINGS["stakeout"]
