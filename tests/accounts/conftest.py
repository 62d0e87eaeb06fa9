import runpy

import pytest

import spyhub.settings


@pytest.fixture
def limits_of_allauth(settings, monkeypatch):
    """Turns on allauth's rate limits, as a site with default settings has them."""
    monkeypatch.delenv("SPYHUB_RATE_LIMITS")
    settings.ACCOUNT_RATE_LIMITS = runpy.run_path(spyhub.settings.__file__)["ACCOUNT_RATE_LIMITS"]
