"""Installs boardgame.io in the user's cache folder, and runs it."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from platformdirs import user_cache_path

from benchmarks.load.meters import Parts
from tests.support.cluster.ports import LOOPBACK, reserved_port
from tests.support.cluster.process import Process
from tests.support.cluster.programs import MissingProgram
from tests.support.cluster.stores import private_postgres

PACKAGES = ("boardgame.io@0.50.2", "bgio-postgres@1.0.16")


class _Server(Process):
    def is_ready(self) -> bool:
        return "ready to play" in self.log_text(this_run=True)


def _installed() -> Path:
    if not (shutil.which("node") and shutil.which("npm")):
        raise MissingProgram("node and npm were not found. Install Node, and put it on the PATH.")
    folder = user_cache_path("spyhub-benchmarks") / "+".join(PACKAGES)
    if not (folder / "done").exists():
        print(f"Installing {' and '.join(PACKAGES)} in {folder}", file=sys.stderr)
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "package.json").write_text('{"private": true, "type": "module"}')
        flags = ("--no-package-lock", "--ignore-scripts", "--no-audit", "--no-fund", "--save-exact")
        argv = ["npm", "install", "--loglevel=error", *flags, *PACKAGES]
        subprocess.run(argv, cwd=folder, stdout=subprocess.DEVNULL, check=True)
        (folder / "done").touch()
    for script in Path(__file__).parent.glob("*.js"):
        shutil.copy(script, folder)
    return folder


@contextmanager
def boardgame_io(
    *, postgres: bool = False, deflate: bool = False, patches: bool = False
) -> Iterator[tuple[str, Parts]]:
    """Starts a boardgame.io server, and yields its URL and its processes."""
    script = _installed() / "server.js"
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="spyhub-bgio-")))
        database = stack.enter_context(private_postgres(folder)) if postgres else None
        port = stack.enter_context(reserved_port())
        settings = {"host": LOOPBACK, "port": port, "database": database and database.url}
        argv = [
            "node",
            str(script),
            json.dumps(settings | {"deflate": deflate, "patches": patches}),
        ]
        env = {"PATH": os.environ["PATH"], "NODE_ENV": "production"}
        server = _Server(argv, folder / "boardgame-io.log", env=env, cwd=folder)
        stack.callback(server.stop)
        parts: Parts = {"server": [server.start()]}
        yield f"http://{LOOPBACK}:{port}", parts | ({"postgresql": [database]} if database else {})
