"""A browser whose requests all go to Django's test client, with no worker and no sockets.

So a game stands still in each phase for as long as it is looked at.
"""

import mimetypes
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from django.contrib.staticfiles import finders
from django.db import connections
from django.http import HttpResponse

from tests.browser.chromium import PATIENCE_MS, chromium
from tests.browser.person import AXE, DESKTOP, PHONE, Person


class _Relay(BaseHTTPRequestHandler):
    """Serves the test client's answers over HTTP. Playwright's routing would turn off caching."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        answer = self.server.answer(self.path)
        answer["Content-Length"] = len(answer.content)
        self.send_response(answer.status_code)
        for name, value in answer.items():
            self.send_header(name, value)
        # The browser may have gone on to another page.
        with suppress(ConnectionError):
            self.end_headers()
            self.wfile.write(answer.content)

    def log_message(self, *_args):
        pass


class AccessibilityChecker(Person):
    """Opens pages and runs axe-core on them.

    Django runs in a second thread, because Playwright's event loop bars the database from its own.
    """

    def __init__(self, page, django):
        super().__init__(page)
        self.django = django
        self.client = None
        page.set_default_timeout(PATIENCE_MS)
        page.add_init_script(path=AXE)
        page.route_web_socket("**/*", lambda _socket: None)

    def call(self, function, *args):
        return self.django.submit(function, *args).result()

    def answer(self, address):
        path = address.partition("?")[0]
        if path.startswith("/static/"):
            file = Path(finders.find(path.removeprefix("/static/")))
            kept = {"Cache-Control": "max-age=3600"}
            return HttpResponse(file.read_bytes(), mimetypes.guess_type(file)[0], headers=kept)
        # The answer could make a large screen reload in the middle of its examination.
        if path == "/tv/status":
            return HttpResponse(status=503)
        answer = self.call(self.client.get, address)
        if "Location" in answer:
            self.faults.append(f"{address} leads to {answer['Location']}, so was not examined")
        return answer

    def open(self, client, url, ready="h1"):
        self.client = client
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
    relay = ThreadingHTTPServer(("127.0.0.1", 0), _Relay)
    with ThreadPoolExecutor(1) as django, relay, chromium() as browser:
        site = f"http://party.test:{relay.server_port}"
        page = browser.new_page(base_url=site, viewport=PHONE, reduced_motion="reduce")
        person = AccessibilityChecker(page, django)
        relay.answer = person.answer
        Thread(target=relay.serve_forever, daemon=True).start()
        try:
            yield person
        finally:
            page.close()
            relay.shutdown()
            person.call(connections.close_all)
    assert person.faults == []
