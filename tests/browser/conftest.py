import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarks.harness import Site, programs
from tests.browser.person import PHONE, Person

PATIENCE_MS = 45_000

_FEATURES_OFF = (
    # Every window would load pages for its own address bar, at more cost than the site's.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"),
    *("InitialWebUI", "WebUIReloadButton", "PreloadTopChromeWebUI"),
    # From Playwright's own list, which this one replaces.
    *("AimEnabled", "AvoidCorsURLLoaderRestartOnRedirect", "AvoidUnnecessaryBeforeUnloadCheckSync"),
    *("DestroyProfileOnBrowserClose", "HttpsFirstBalancedModeAutoEnable", "HttpsUpgrades"),
    *("LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints"),
    *("PaintHolding", "PreconnectToSearch"),
)
_FLAGS = [
    # A name for loopback, so that a page can be loaded as on a home network: not secure.
    "--host-resolver-rules=MAP party.test 127.0.0.1",
    f"--disable-features={','.join(_FEATURES_OFF)}",
    "--disable-gpu",
]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("site")) as running:
        yield running
        assert "Traceback" not in running.log_text()


# Not for the whole session: Playwright's event loop stops Django using the database in process.
@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=programs.chromium(), args=_FLAGS)


@pytest.fixture
def visitor(browser, site):
    """Opens a new browser profile. A script error or a blocked resource fails the test."""
    people = []

    def open_browser(size=PHONE, url=None, motion="reduce", **options):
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
