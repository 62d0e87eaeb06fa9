"""Fixtures for a running site, Chromium, and the people who visit it."""

import pytest

from tests.browser.chromium import PATIENCE_MS, chromium
from tests.browser.person import PHONE, Person
from tests.support.cluster import Site


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("site")) as running:
        yield running
        assert "Traceback" not in running.log_text()


# Not for the whole session: Playwright's event loop stops Django using the database in process.
@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def visitor(browser, site):
    """Opens a new browser profile. A script error or a blocked resource fails the test."""
    people = []

    def open_browser(size=PHONE, url=None, motion="reduce", **options):
        # Each costs a process, so only the tests that are about it have one.
        options.setdefault("service_workers", "block")
        context = browser.new_context(
            viewport=size, base_url=url or site.url, reduced_motion=motion, **options
        )
        context.set_default_timeout(PATIENCE_MS)
        people.append(Person(context.new_page()))
        return people[-1]

    yield open_browser
    for person in people:
        person.page.context.close()
    assert [fault for person in people for fault in person.faults] == []
