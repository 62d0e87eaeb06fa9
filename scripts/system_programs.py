"""Finds the programs that the tests need, or installs them where it can."""

import os
import runpy
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bootstrap import ROOT, say


@dataclass(frozen=True)
class Program:
    name: str
    is_present: Callable[[], bool]
    apt: tuple[str, ...]
    brew: tuple[str, ...]


def _on_path(*names: str) -> Callable[[], bool]:
    return lambda: all(map(shutil.which, names))


def _found_by_cluster(finder: str) -> Callable[[], bool]:
    """Looks for a program as the test cluster will, so that the two cannot disagree."""

    def is_found() -> bool:
        # By its path, since its package imports what may not be installed yet.
        finders = runpy.run_path(str(ROOT / "tests" / "support" / "cluster" / "programs.py"))
        try:
            return bool(finders[finder]())
        except finders["MissingProgram"]:
            return False

    return is_found


def _has_nginx() -> bool:
    # Debian leaves /usr/sbin off an ordinary user's PATH.
    return bool(shutil.which("nginx") or shutil.which("/usr/sbin/nginx"))


CHROMIUM = Program(
    "Chromium",
    _found_by_cluster("chromium"),
    ("chromium-headless-shell", "fonts-dejavu-core"),
    ("google-chrome",),
)
_WEBKIT = Program("WebKit", _found_by_cluster("webkit"), ("webkit2gtk-driver", "xvfb"), ())
FOR_CHECKS = (
    Program("Node", _on_path("node", "npm"), ("nodejs", "npm"), ("node",)),
    Program("Git", _on_path("git"), ("git",), ("git",)),
)
ALL = (
    *FOR_CHECKS,
    Program("Redis", _on_path("redis-server"), ("redis-server",), ("redis",)),
    Program("PostgreSQL", _found_by_cluster("postgres_folder"), ("postgresql",), ("postgresql",)),
    Program("PgBouncer", _found_by_cluster("pgbouncer"), ("pgbouncer",), ("pgbouncer",)),
    Program("nginx", _has_nginx, ("nginx-light",), ("nginx",)),
    CHROMIUM,
    Program("Firefox", _found_by_cluster("firefox"), ("firefox-esr",), ("firefox",)),
    # Only Linux has it. Elsewhere its own tests fail, and say so, while the others can run.
    *([_WEBKIT] if sys.platform == "linux" else []),
)


def _missing(programs: Sequence[Program]) -> list[Program]:
    return [program for program in programs if not program.is_present()]


def _installers(programs: list[Program]) -> list[list[str]]:
    if shutil.which("apt-get") and (os.geteuid() == 0 or shutil.which("sudo")):
        as_root = [] if os.geteuid() == 0 else ["sudo", *([] if sys.stdin.isatty() else ["-n"])]
        apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        packages = [package for program in programs for package in program.apt]
        return [[*apt, "update"], [*apt, "install", "-y", "--no-install-recommends", *packages]]
    if shutil.which("brew"):
        return [["brew", "install", *program.brew] for program in programs]
    return []


def provide(programs: Sequence[Program] = ALL) -> None:
    """Installs those that are missing, or exits naming those that it could not install."""
    if not (missing := _missing(programs)):
        return
    say(f"Installing {', '.join(program.name for program in missing)}.")
    for command in _installers(missing):
        subprocess.run(command, stdout=subprocess.DEVNULL)
    if missing := _missing(programs):
        names = ", ".join(program.name for program in missing)
        sys.exit(f"The tests need {names}. Install what is missing, and put it on the PATH.")
