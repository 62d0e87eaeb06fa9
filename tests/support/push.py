"""A phone that reads pushes, and a push service on loopback."""

import json
from base64 import urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import http_ece
import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from requests.adapters import HTTPAdapter

from games.notifications import push
from tests.support.cluster.ports import LOOPBACK


class Phone:
    secret = b"sixteen byte key"

    def __init__(self):
        self.key = ec.generate_private_key(ec.SECP256R1())

    def subscription(self, endpoint="https://fcm.googleapis.com/fcm/send/abc"):
        point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        p256dh, auth = (urlsafe_b64encode(raw).decode().rstrip("=") for raw in (point, self.secret))
        return {"endpoint": endpoint, "p256dh": p256dh, "auth": auth}

    def read(self, body):
        return json.loads(http_ece.decrypt(body, private_key=self.key, auth_secret=self.secret))


@pytest.fixture
def push_service(monkeypatch):
    """A server on loopback, to which every request for push is diverted."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            server.posts.append(
                (self.headers, self.rfile.read(int(self.headers["Content-Length"])))
            )
            self.send_response(server.status)
            self.send_header("Location", "/elsewhere")
            self.end_headers()

    class Diverted(HTTPAdapter):
        def send(self, request, **options):
            request.url = f"http://{LOOPBACK}:{server.server_port}{request.path_url}"
            return super().send(request, timeout=30)

    def diverted_session(real=push.new_session):
        session = real()
        for scheme in ("http://", "https://"):
            session.mount(scheme, Diverted())
        return session

    monkeypatch.setattr(push, "new_session", diverted_session)
    with HTTPServer((LOOPBACK, 0), Handler) as server:
        server.posts, server.status = [], 201
        Thread(target=server.serve_forever, args=[0.02]).start()
        yield server
        server.shutdown()
