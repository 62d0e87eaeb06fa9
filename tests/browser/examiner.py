"""A browser with no server behind it: its requests go to Django's test client.

So a game stands still in each phase for as long as it is looked at.
"""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from urllib.parse import urlsplit

from django.contrib.staticfiles import finders
from django.db import connections

from tests.browser.chromium import PATIENCE_MS, chromium
from tests.browser.person import DESKTOP, PHONE, Person

SITE = "http://testserver"
_static_file = cache(finders.find)


class Examiner(Person):
    """Playwright's event loop bars the database from its thread, so Django gets another."""

    def __init__(self, page, django):
        super().__init__(page)
        self.django = django
        self.client = None
        page.set_default_timeout(PATIENCE_MS)
        page.route("**/*", self._answer)
        page.route_web_socket("**/*", lambda _socket: None)

    def call(self, function, *args):
        return self.django.submit(function, *args).result()

    def _answer(self, route):
        url = urlsplit(route.request.url)
        if url.path.startswith("/static/"):
            return route.fulfill(path=_static_file(url.path.removeprefix("/static/")))
        # The answer could make a large screen reload in the middle of its examination.
        if url.path == "/tv/status":
            return route.abort()
        got = self.call(self.client.get, f"{url.path}?{url.query}")
        # The browser would follow a redirect by itself, out to the network.
        if "Location" in got:
            self.faults.append(f"{url.path} redirects to {got['Location']}")
            return route.abort()
        return route.fulfill(status=got.status_code, headers=dict(got.headers), body=got.content)

    def open(self, client, url, ready="h1"):
        self.client = client
        self.page.emulate_media(color_scheme="light")
        self.page.goto(url)
        self.page.locator(ready).first.wait_for(state="attached")
        # The recap for a player who has been away would hide the board from axe-core.
        self.page.evaluate("() => document.querySelector('dialog[open]')?.close()")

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
def examiner():
    with ThreadPoolExecutor(1) as django, chromium() as browser:
        page = browser.new_page(base_url=SITE, viewport=PHONE, reduced_motion="reduce")
        person = Examiner(page, django)
        yield person
        page.unroute_all(behavior="ignoreErrors")
        person.call(connections.close_all)
    assert person.faults == []
