"""The browser that the tests drive."""

from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.support.cluster import programs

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


@contextmanager
def chromium():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=programs.chromium(), args=_FLAGS)
