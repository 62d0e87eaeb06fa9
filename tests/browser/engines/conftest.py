import pytest

from tests.browser.engines.firefox import firefox
from tests.browser.engines.webkit import webkit


@pytest.fixture(scope="module", params=[webkit, firefox])
def launched(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as running:
        yield running


@pytest.fixture
def engine(launched):
    """Each of WebKit and Firefox, with an empty console. It leaves the test's site afterwards."""
    launched.console_errors()
    yield launched
    launched.goto("about:blank")
