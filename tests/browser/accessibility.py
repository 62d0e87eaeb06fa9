"""Chromium with axe-core, on pages that a relay serves."""

from contextlib import contextmanager

from tests.browser.chromium import PATIENCE_MS, chromium
from tests.browser.person import AXE, DESKTOP, PHONE, Person
from tests.browser.relay import running_relay


class AccessibilityChecker(Person):
    """Opens pages and runs axe-core on them."""

    def __init__(self, page, relay):
        super().__init__(page)
        self.relay = relay
        self.call = relay.call
        page.set_default_timeout(PATIENCE_MS)
        page.add_init_script(path=AXE)
        page.route_web_socket("**/*", lambda _socket: None)

    def open(self, client, url, ready="h1"):
        self.relay.client = client
        self.page.emulate_media(color_scheme="light")
        self.page.goto(url)
        self.page.locator(ready).first.wait_for(state="attached")

    def _sideways(self, size):
        return [("scrolls sideways", size)] * self.scrolls_sideways()

    def faults_in_both_themes(self):
        found = self.accessibility_faults()
        self.page.emulate_media(color_scheme="dark")
        found += self.accessibility_faults("color-contrast", "link-in-text-block")
        return found + self._sideways("phone")

    def examine(self, client, url, ready, *, on_desktop=False):
        self.open(client, url, ready)
        found = self.faults_in_both_themes()
        if on_desktop:
            self.page.set_viewport_size(DESKTOP)
            found += self.accessibility_faults() + self._sideways("desktop")
            self.page.set_viewport_size(PHONE)
        return found


@contextmanager
def accessibility_checker():
    with running_relay() as relay, chromium() as browser:
        site = f"http://party.test:{relay.server_port}"
        page = browser.new_page(base_url=site, viewport=PHONE, reduced_motion="reduce")
        person = AccessibilityChecker(page, relay)
        try:
            yield person
        finally:
            page.close()
    assert person.faults == []
