"""Servers and workers that share one database."""

import fcntl
import os
import shutil
import subprocess
import sys
from collections.abc import Mapping
from contextlib import ExitStack, closing
from http.client import HTTPConnection, HTTPException
from itertools import cycle
from pathlib import Path
from typing import ClassVar, Self

from tests.support.cluster.client import Player
from tests.support.cluster.ports import LOOPBACK, reserved_port
from tests.support.cluster.process import Process
from tests.support.cluster.stores import Postgres, Redis, private_postgres, private_redis

_DEFAULTS = {"SPYHUB_BOT_PAUSE": "0", "SPYHUB_RATE_LIMITS": "off", "PYTHONUTF8": "1"}
_NOT_INHERITED = (
    *("SPYHUB_", "DJANGO_", "DATABASE_URL", "REDIS_URL", "EMAIL_URL", "PYTHONPATH"),
    # Without cached bytecode, every start takes several times as long.
    "PYTHONDONTWRITEBYTECODE",
)


class Server(Process):
    def __init__(self, site: "Site", port: int, flags: tuple[str, ...]) -> None:
        argv = [*site.spyhub, "serve", "--port", str(port), *flags]
        super().__init__(argv, site.folder / f"server-{port}.log", env=site.env, cwd=site.folder)
        self.port = port
        self.url = f"http://{LOOPBACK}:{port}"

    def health(self) -> int | None:
        """The status of /healthz, or None if nothing answers."""
        try:
            with closing(HTTPConnection(LOOPBACK, self.port, timeout=20)) as connection:
                connection.request("GET", "/healthz")
                return connection.getresponse().status
        except (OSError, HTTPException):
            return None

    def is_ready(self) -> bool:
        return self.health() == 200


class Worker(Process):
    def __init__(self, site: "Site", number: int) -> None:
        log = site.folder / f"worker-{number}.log"
        super().__init__([*site.spyhub, "worker"], log, env=site.env, cwd=site.folder)

    def is_ready(self) -> bool:
        return "worker is running" in self.log_text(this_run=True)


class Site:
    """One server on SQLite or, as a cluster, two servers and a worker on PostgreSQL and Redis.

    Bots make no pause and rate limits are off, unless `env` says otherwise.

    Migrating is half of a first start. So once `template_folder` is set, a site on SQLite begins
    with a copy of a database migrated there, unless it is to be `empty`.
    """

    template_folder: ClassVar[Path | None] = None
    postgres: Postgres
    redis: Redis

    def __init__(
        self,
        folder: Path,
        cluster: bool = False,
        env: Mapping[str, str] | None = None,
        *,
        servers: int | None = None,
        workers: int | None = None,
        python: str | Path = sys.executable,
        empty: bool = False,
    ) -> None:
        self.folder = folder
        self.cluster = cluster
        self.spyhub = [str(python), "-m", "spyhub"]
        self.env = {k: v for k, v in os.environ.items() if not k.startswith(_NOT_INHERITED)}
        self.env |= {**_DEFAULTS, "SPYHUB_DATA_DIR": str(folder / "data"), **(env or {})}
        self.servers: list[Server] = []
        self.workers: list[Worker] = []
        self._server_count = (2 if cluster else 1) if servers is None else servers
        self._worker_count = (1 if cluster else 0) if workers is None else workers
        self._empty = empty
        self._cleanup = ExitStack()

    def __enter__(self) -> Self:
        try:
            self._start()
        except BaseException:
            self._cleanup.close()
            raise
        return self

    def __exit__(self, *exception: object) -> None:
        self._cleanup.close()

    def _start(self) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        if self.cluster:
            self.redis = self._cleanup.enter_context(private_redis(self.folder))
            self.postgres = self._cleanup.enter_context(private_postgres(self.folder))
            self.env |= {"DATABASE_URL": self.postgres.url, "REDIS_URL": self.redis.url}
        elif self.template_folder and not self._empty:
            _copy_database(_migrated(self.template_folder), self._data)
        for _ in range(self._server_count):
            self.add_server()
        for _ in range(self._worker_count):
            self.add_worker()
        self.start_all()

    def add_server(self, *flags: str) -> Server:
        """Launches a server that stops with the site. Its `start` waits until it is ready."""
        server = Server(self, self._cleanup.enter_context(reserved_port()), flags)
        self._cleanup.callback(server.stop)
        self.servers.append(server)
        return server.launch()

    def add_worker(self) -> Worker:
        worker = Worker(self, len(self.workers))
        self._cleanup.callback(worker.stop)
        self.workers.append(worker)
        return worker.launch()

    def start_all(self) -> None:
        """Starts whatever is down, and waits until all are ready."""
        for store in self.stores:
            store.start()
        for process in [each.launch() for each in self.processes]:
            process.start()

    @property
    def _data(self) -> Path:
        return self.folder / self.env["SPYHUB_DATA_DIR"]

    @property
    def stores(self) -> list[Process]:
        return [self.postgres, self.redis] if self.cluster else []

    @property
    def processes(self) -> list[Process]:
        """The servers and workers, without PostgreSQL and Redis."""
        return [*self.servers, *self.workers]

    @property
    def url(self) -> str:
        return self.servers[0].url

    def command(
        self, *args: str | Path, env: Mapping[str, str] | None = None
    ) -> subprocess.CompletedProcess[str]:
        """Runs `spyhub` with these arguments to its end, whatever its exit status."""
        return subprocess.run(
            [*self.spyhub, *args],
            env={**self.env, **(env or {})},
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            timeout=120,
            check=False,
        )

    def tokens(self, *names: str) -> dict[str, str]:
        issued = self.command("token", *names)
        if issued.returncode:
            raise RuntimeError(f"spyhub token failed:\n{issued.stderr}")
        return dict(line.rsplit(" ", 1) for line in issued.stdout.splitlines())

    def new_players(self, *names: str) -> list[Player]:
        """Makes accounts with tokens, spread over the servers in turn."""
        tokens = self.tokens(*names).values()
        return [Player(server.url, token) for server, token in zip(cycle(self.servers), tokens)]

    def log_text(self) -> str:
        return "".join(process.log_text() for process in self.processes)


def _migrated(folder: Path) -> Path:
    """The data folder of a new site, made by whichever process asks first."""
    site, done = Site(folder), folder / "done"
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not done.exists():
            if (migration := site.command("migrate")).returncode:
                raise RuntimeError(f"spyhub migrate failed:\n{migration.stderr}")
            done.touch()
    return site._data


def _copy_database(source: Path, target: Path) -> None:
    if not target.exists():
        target.mkdir(mode=0o700, parents=True)
        for file in source.glob("*.sqlite3*"):
            shutil.copy(file, target)
