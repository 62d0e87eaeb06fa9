"""A TCP proxy between a browser and the site, which can drop connections or go silent."""

import socket
import socketserver
import threading
from contextlib import contextmanager, suppress

from tests.support.cluster import wait_for


class _Relay(socketserver.BaseRequestHandler):
    def handle(self):
        proxy = self.server
        # Listed before the check, so that a cut at any moment reaches it.
        proxy.sockets.append(self.request)
        if not proxy.up:
            return
        with socket.create_connection(("127.0.0.1", proxy.site_port)) as upstream:
            proxy.sockets.append(upstream)
            answers = threading.Thread(
                target=proxy.pump, args=(upstream, self.request), daemon=True
            )
            answers.start()
            proxy.pump(self.request, upstream)


class FlakyProxy(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, site_port):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.site_port = site_port
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.up = True
        self.sockets = []
        self.websockets = set()
        self.deaf = set()

    def pump(self, source, target):
        with suppress(OSError):
            while data := source.recv(65536):
                if target not in self.deaf:
                    target.sendall(data)
                if data.startswith(b"HTTP/1.1 101"):
                    self.websockets.add(target)
        if target not in self.deaf:
            with suppress(OSError):
                target.shutdown(socket.SHUT_RDWR)

    def cut(self):
        self.up = False
        for each in self.sockets:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)

    def mend(self):
        self.up = True

    def lose_answers(self):
        """What the browser sends on its open WebSockets arrives, but nothing comes back.

        Idle HTTP connections are spared: the browser would reuse one, and wait on it for ever.
        """
        wait_for(lambda: self.websockets, "the page to open its socket")
        self.deaf = set(self.websockets)


@contextmanager
def proxy_to(site):
    with FlakyProxy(site.servers[0].port) as proxy:
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        yield proxy
        proxy.cut()
        proxy.shutdown()
