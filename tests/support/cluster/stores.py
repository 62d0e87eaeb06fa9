"""A private PostgreSQL, PgBouncer and Redis."""

import os
import pwd
import signal
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tests.support.cluster import programs
from tests.support.cluster.ports import LOOPBACK, reserved_port
from tests.support.cluster.process import Process


class Postgres(Process):
    # SIGTERM would wait for every client to leave.
    stop_signal = signal.SIGINT

    def __init__(self, data: Path, port: int, log: Path, **popen: Any) -> None:
        argv = [str(programs.postgres_folder() / "postgres"), "-D", str(data), "-p", str(port)]
        argv += ["-h", LOOPBACK, "-k", "", "-c", "fsync=on", "-c", "max_connections=150"]
        super().__init__(argv, log, **popen)
        self.port = port
        self.url = f"postgres://spyhub@{LOOPBACK}:{port}/postgres"

    def is_ready(self) -> bool:
        return "ready to accept connections" in self.log_text(this_run=True)


class PgBouncer(Process):
    """A PgBouncer with default settings, apart from its address, its users and its pool mode."""

    def __init__(self, postgres: Postgres, mode: str, port: int, home: Path, log: Path) -> None:
        (home / "users").write_text('"spyhub" ""\n')
        (home / "pgbouncer.ini").write_text(
            f"[databases]\n* = host={LOOPBACK} port={postgres.port}\n"
            f"[pgbouncer]\nlisten_addr = {LOOPBACK}\nlisten_port = {port}\nunix_socket_dir =\n"
            f"auth_type = trust\nauth_file = users\npool_mode = {mode}\n"
        )
        super().__init__([programs.pgbouncer(), "pgbouncer.ini"], log, **_unprivileged_in(home))
        self.url = f"postgres://spyhub@{LOOPBACK}:{port}/postgres"

    def is_ready(self) -> bool:
        return "process up" in self.log_text(this_run=True)

    def stop(self, how: signal.Signals | None = None) -> int | None:
        """Kills it, because since version 1.23 SIGTERM waits for every client to leave."""
        return super().stop(how or signal.SIGKILL)


class Redis(Process):
    def __init__(self, port: int, folder: Path) -> None:
        argv = [programs.redis_server(), "--bind", LOOPBACK, "--port", str(port), "--save", ""]
        super().__init__(argv, folder / "redis.log", cwd=folder)
        self.url = f"redis://{LOOPBACK}:{port}/0"

    def is_ready(self) -> bool:
        return "ready to accept connections" in self.log_text(this_run=True).lower()


@contextmanager
def private_redis(folder: Path) -> Iterator[Redis]:
    with reserved_port() as port:
        redis = Redis(port, folder)
        try:
            yield redis.start()
        finally:
            redis.stop()


@contextmanager
def private_postgres(folder: Path) -> Iterator[Postgres]:
    initdb = programs.postgres_folder() / "initdb"
    # Not inside `folder`, which the unprivileged user may be unable to enter.
    with tempfile.TemporaryDirectory(prefix="spyhub-postgres-") as data, reserved_port() as port:
        popen = _unprivileged_in(Path(data))
        argv = [str(initdb), "-D", data, "-U", "spyhub", "-A", "trust", "-E", "UTF8", "--no-sync"]
        made = subprocess.run(argv, capture_output=True, text=True, check=False, **popen)
        if made.returncode:
            raise RuntimeError(f"initdb failed:\n{made.stderr}")
        postgres = Postgres(Path(data), port, folder / "postgres.log", **popen)
        try:
            yield postgres.start()
        finally:
            postgres.stop()


@contextmanager
def private_pgbouncer(folder: Path, postgres: Postgres, mode: str) -> Iterator[PgBouncer]:
    with tempfile.TemporaryDirectory(prefix="spyhub-pgbouncer-") as home, reserved_port() as port:
        pgbouncer = PgBouncer(postgres, mode, port, Path(home), folder / "pgbouncer.log")
        try:
            yield pgbouncer.start()
        finally:
            pgbouncer.stop()


def _unprivileged_in(home: Path) -> dict[str, Any]:
    """Arguments for `Popen`, for a program that refuses to run as root."""
    popen: dict[str, Any] = {"cwd": home, "env": os.environ | {"LC_ALL": "C"}}
    if os.geteuid() == 0:
        nobody = pwd.getpwnam("nobody")
        for path in (home, *home.iterdir()):
            os.chown(path, nobody.pw_uid, nobody.pw_gid)
        popen |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
    return popen
