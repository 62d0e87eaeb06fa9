"""A private PostgreSQL and a private Redis."""

import os
import pwd
import signal
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from benchmarks.harness import programs
from benchmarks.harness.ports import LOOPBACK, reserved_port
from benchmarks.harness.process import Process


class Postgres(Process):
    # SIGTERM would wait for every client to leave.
    stop_signal = signal.SIGINT

    def __init__(self, data: Path, port: int, log: Path, **popen: Any) -> None:
        argv = [str(programs.postgres_folder() / "postgres"), "-D", str(data), "-p", str(port)]
        argv += ["-h", LOOPBACK, "-k", "", "-c", "fsync=on", "-c", "max_connections=150"]
        super().__init__(argv, log, **popen)
        self.url = f"postgres://spyhub@{LOOPBACK}:{port}/postgres"

    def is_ready(self) -> bool:
        return "ready to accept connections" in self.log_text(this_run=True)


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
        popen: dict[str, Any] = {"cwd": data, "env": os.environ | {"LC_ALL": "C"}}
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            os.chown(data, nobody.pw_uid, nobody.pw_gid)
            popen |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        argv = [str(initdb), "-D", data, "-U", "spyhub", "-A", "trust", "-E", "UTF8", "--no-sync"]
        made = subprocess.run(argv, capture_output=True, text=True, check=False, **popen)
        if made.returncode:
            raise RuntimeError(f"initdb failed:\n{made.stderr}")
        postgres = Postgres(Path(data), port, folder / "postgres.log", **popen)
        try:
            yield postgres.start()
        finally:
            postgres.stop()
