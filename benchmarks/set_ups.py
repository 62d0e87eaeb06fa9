"""The ways to run one SpyHub server."""

import resource
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from benchmarks.load.meters import Parts, parts_of
from tests.support.cluster import Site
from tests.support.cluster.stores import private_postgres

SET_UPS = ("cluster", "postgres", "sqlite")
SET_UPS_HELP = "cluster: PostgreSQL, Redis and a worker; postgres: PostgreSQL alone; sqlite"


@contextmanager
def one_server(set_up: str) -> Iterator[tuple[Site, Parts]]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="spyhub-load-")))
        database = stack.enter_context(private_postgres(folder)) if set_up == "postgres" else None
        env = {"DATABASE_URL": database.url} if database else {}
        site = stack.enter_context(Site(folder, set_up == "cluster", env, servers=1))
        yield site, parts_of(site) | ({"postgresql": [database]} if database else {})


def allow_sockets(count: int) -> None:
    """Raises the limit on open files, for this process and those that it starts."""
    wanted = count + 1000
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if hard != resource.RLIM_INFINITY and hard < wanted:
        raise SystemExit(f"This needs {wanted} open files, and `ulimit -Hn` allows {hard}.")
    if soft != resource.RLIM_INFINITY and soft < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
