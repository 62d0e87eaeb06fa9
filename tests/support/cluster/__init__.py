"""A whole SpyHub in real processes on loopback, for tests and benchmarks."""

from tests.support.cluster.site import Site
from tests.support.cluster.waiting import wait_for

__all__ = ["Site", "wait_for"]
