"""Fits a serving process to many thousands of sockets."""

import gc
import socket
import sys
from contextlib import suppress

_UNREAD_MILLISECONDS = 30_000


def tune(listener: socket.socket) -> None:
    # A full collection among 10,000 sockets stops play, and most garbage needs no collector.
    gc.set_threshold(3000, 3, 300)
    if sys.platform == "linux":
        # Closing politely waits for the client to read, which one that has stopped never will.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNREAD_MILLISECONDS)
    if sys.platform != "win32":
        import resource

        _allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
