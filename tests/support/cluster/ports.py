"""Loopback ports that stay ours while the process on them is down."""

import secrets
import socket
from collections.abc import Iterator
from contextlib import contextmanager

LOOPBACK = "127.0.0.1"

# Below the range from which systems pick the ports of outgoing connections.
_CANDIDATES = range(20_000, 32_000)


@contextmanager
def reserved_port() -> Iterator[int]:
    """Reserves a free TCP port. Other test processes see that its UDP twin is held, and pass."""
    for _attempt in range(200):
        port = secrets.choice(_CANDIDATES)
        with socket.socket(type=socket.SOCK_DGRAM) as claim, socket.socket() as trial:
            try:
                claim.bind((LOOPBACK, port))
                trial.bind((LOOPBACK, port))
            except OSError:
                continue
            trial.close()
            yield port
            return
    raise RuntimeError("No free port was found.")
