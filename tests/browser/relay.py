"""A server whose answers all come from Django's test client, with no worker and silent sockets.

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
from django.http import HttpResponse, JsonResponse
from websockets.utils import accept_key


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        # The browser may have gone on to another page.
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self):
        if key := self.headers["Sec-WebSocket-Key"]:
            upgrade = {"Connection": "Upgrade", "Upgrade": "websocket"}
            self._send(101, upgrade | {"Sec-WebSocket-Accept": accept_key(key)})
            self.rfile.read()
        else:
            self._answer(self.server.answer(self.path))

    def do_POST(self):
        """Accepts what a page sends as it loads, and changes nothing."""
        self.rfile.read(int(self.headers["Content-Length"]))
        self._answer(JsonResponse({}))

    def _answer(self, answer):
        answer["Content-Length"] = len(answer.content)
        self._send(answer.status_code, answer.headers)
        self.wfile.write(answer.content)

    def _send(self, status, headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_args):
        pass


class Relay(ThreadingHTTPServer):
    """Serves pages as `client` sees them. Playwright's routing would turn off caching.

    Django runs in a second thread, because Playwright's event loop bars the database from its own.
    """

    def __init__(self, django):
        super().__init__(("127.0.0.1", 0), _Handler)
        self._django = django
        self.client = None
        self.redirects = []

    def call(self, function, *args):
        return self._django.submit(function, *args).result()

    def answer(self, address):
        path = address.partition("?")[0]
        if path.startswith("/static/"):
            file = Path(finders.find(path.removeprefix("/static/")))
            kept = {"Cache-Control": "max-age=3600"}
            return HttpResponse(file.read_bytes(), mimetypes.guess_type(file)[0], headers=kept)
        # The true answer could make a large screen reload in the middle of its examination.
        if path == "/tv/status":
            return JsonResponse(None, safe=False)
        answer = self.call(self.client.get, address)
        if "Location" in answer:
            self.redirects.append(f"{address} leads to {answer['Location']}, so was not examined")
        return answer


@contextmanager
def running_relay():
    with ThreadPoolExecutor(1) as django, Relay(django) as relay:
        Thread(target=relay.serve_forever, daemon=True).start()
        try:
            yield relay
        finally:
            relay.shutdown()
            relay.call(connections.close_all)
    assert relay.redirects == []
