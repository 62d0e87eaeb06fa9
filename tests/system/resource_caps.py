"""Puts a real server under strain, with a cap on its memory and on the time taken."""

import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event

import psutil

from tests.support.cluster.ports import LOOPBACK
from tests.support.cluster.waiting import PATIENCE_SECONDS

MEGABYTE = 1024 * 1024


@contextmanager
def capped(server, *, more_megabytes, seconds):
    """Fails if the block takes longer. A server that grows by more is killed, and it fails too."""
    process, done = psutil.Process(server.pid), Event()
    most = process.memory_info().rss + more_megabytes * MEGABYTE

    def watch():
        while not done.wait(0.02):
            if process.memory_info().rss > most:
                server.kill()
                raise AssertionError(f"the server grew by over {more_megabytes} MB")

    began = time.monotonic()
    with ThreadPoolExecutor(1) as thread:
        watching = thread.submit(watch)
        try:
            yield
        finally:
            done.set()
            watching.result()
    assert time.monotonic() - began < seconds


def connected(server):
    return socket.create_connection((LOOPBACK, server.port), timeout=PATIENCE_SECONDS)


def read_to_end(connection):
    with connection.makefile("rb") as stream:
        return stream.read()
