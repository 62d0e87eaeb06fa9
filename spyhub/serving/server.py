"""Runs uvicorn, with this site's limits."""

import signal
import socket
from contextlib import suppress

import uvicorn

from spyhub.serving.http_protocol import LimitedHttpProtocol
from spyhub.serving.tuning import tune
from spyhub.serving.websocket_protocol import PacedWebSocketProtocol


def run(listener: socket.socket) -> None:
    """Serves on this socket until the process is asked to stop."""
    tune(listener)
    config = uvicorn.Config(
        "spyhub.asgi:application",
        log_config=None,
        access_log=False,
        server_header=False,
        lifespan="on",
        http=LimitedHttpProtocol,
        ws=PacedWebSocketProtocol,
        # Above the stated limit, so that a large frame gets an error and not a closed socket.
        ws_max_size=1024 * 1024,
        # Within the minute after which proxies drop a silent socket.
        ws_ping_interval=45,
        timeout_graceful_shutdown=5,
    )
    # Once it has shut down, uvicorn raises the signal again. This makes both a clean exit.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run(sockets=[listener])
