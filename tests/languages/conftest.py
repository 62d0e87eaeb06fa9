import pytest
from django.utils import translation

from tests.games.conftest import ambassadors_table, club  # noqa: F401


@pytest.fixture(autouse=True)
def _back_to_english():
    """Resets the language after each test, since a request leaves its own active in the thread."""
    yield
    translation.deactivate()
