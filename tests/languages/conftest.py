import pytest
from django.utils import translation

from tests.games.conftest import club, party  # noqa: F401


@pytest.fixture(autouse=True)
def _back_to_english():
    """A request leaves its language active in the thread that made it."""
    yield
    translation.deactivate()
