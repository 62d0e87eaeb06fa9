"""A whole SpyHub in real processes on loopback, for tests and benchmarks."""

from benchmarks.harness.site import Site
from benchmarks.harness.waiting import wait_for

__all__ = ["Site", "wait_for"]
