"""What a site's processes use."""

from collections.abc import Iterable
from contextlib import suppress

import psutil

from benchmarks.harness import Site
from benchmarks.harness.process import Process


def cpu_seconds(site: Site) -> dict[str, float]:
    parts: dict[str, Iterable[Process]] = {"server": site.servers}
    if site.cluster:
        parts |= {"worker": site.workers, "postgresql": [site.postgres], "redis": [site.redis]}
    return {name: sum(map(_with_children, processes)) for name, processes in parts.items()}


def _with_children(process: Process) -> float:
    """PostgreSQL does its work in children, some of which have ended by now."""
    root = psutil.Process(process.pid)
    seconds = 0.0
    for member in (root, *root.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            used = member.cpu_times()
            seconds += used.user + used.system + used.children_user + used.children_system
    return seconds


def resident_bytes(processes: Iterable[Process]) -> int:
    return sum(psutil.Process(process.pid).memory_info().rss for process in processes)
