"""Measures the CPU time and memory of a site's processes."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

import psutil

from tests.support.cluster import Site
from tests.support.cluster.process import Process

# The processes whose CPU counts, by what they are.
Parts = dict[str, Sequence[Process]]


def parts_of(site: Site) -> Parts:
    parts: Parts = {"server": site.servers}
    if site.cluster:
        parts |= {"worker": site.workers, "postgresql": [site.postgres], "redis": [site.redis]}
    return parts


def cpu_of(parts: Parts) -> dict[str, float]:
    return {name: sum(map(_with_children, processes)) for name, processes in parts.items()}


def cpu_seconds(site: Site) -> dict[str, float]:
    return cpu_of(parts_of(site))


def _with_children(process: Process) -> float:
    """Returns the CPU seconds of a process and of its children, where PostgreSQL does its work."""
    root = psutil.Process(process.pid)
    seconds = 0.0
    for member in (root, *root.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            used = member.cpu_times()
            seconds += used.user + used.system + used.children_user + used.children_system
    return seconds


def resident_bytes(processes: Iterable[Process]) -> int:
    return sum(psutil.Process(process.pid).memory_info().rss for process in processes)
