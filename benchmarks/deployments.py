"""Starts one SpyHub server on SQLite, on PostgreSQL, or with Redis and a worker too."""

import resource
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from benchmarks.load.meters import Parts, parts_of
from tests.support.cluster import Site
from tests.support.cluster.stores import private_postgres

DEPLOYMENTS = ("cluster", "postgres", "sqlite")
DEPLOYMENTS_HELP = "cluster: PostgreSQL, Redis and a worker; postgres: PostgreSQL alone; sqlite"


@contextmanager
def one_server(deployment: str, source: Path | None = None) -> Iterator[tuple[Site, Parts]]:
    """Starts a site with one server. It runs the code in `source`, or else this tree's."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="spyhub-load-")))
        database = (
            stack.enter_context(private_postgres(folder)) if deployment == "postgres" else None
        )
        env = {"DATABASE_URL": database.url} if database else {}
        env |= {"PYTHONPATH": str(source)} if source else {}
        site = stack.enter_context(Site(folder, deployment == "cluster", env, servers=1))
        yield site, parts_of(site) | ({"postgresql": [database]} if database else {})


def allow_sockets(count: int) -> None:
    """Raises the limit on open files, for this process and those that it starts."""
    wanted = count + 1000
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if hard != resource.RLIM_INFINITY and hard < wanted:
        raise SystemExit(f"This needs {wanted} open files, and `ulimit -Hn` allows {hard}.")
    if soft != resource.RLIM_INFINITY and soft < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
