"""Finds the servers and browsers that the tests need."""

import os
import re
import shutil
import subprocess
from ctypes.util import find_library
from pathlib import Path

_POSTGRES_FOLDERS = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "usr/local/pgsql/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
    "Applications/Postgres.app/Contents/Versions/*/bin",
)


class MissingProgram(RuntimeError):
    pass


def redis_server() -> str:
    if found := shutil.which("redis-server") or shutil.which("valkey-server"):
        return found
    raise MissingProgram("redis-server was not found. Install Redis, and put it on the PATH.")


def pgbouncer() -> str:
    # Debian leaves /usr/sbin off an ordinary user's PATH.
    if found := shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer"):
        return found
    raise MissingProgram("pgbouncer was not found. Install PgBouncer, and put it on the PATH.")


def postgres_folder() -> Path:
    installed = [folder for pattern in _POSTGRES_FOLDERS for folder in Path("/").glob(pattern)]
    installed.sort(key=lambda folder: list(map(int, re.findall(r"\d+", str(folder)))), reverse=True)
    for folder in (*map(Path, os.get_exec_path()), *_named_by_pg_config(), *installed):
        if shutil.which("initdb", path=folder) and shutil.which("postgres", path=folder):
            return folder
    raise MissingProgram(
        "initdb and postgres were not found. Install PostgreSQL's server, and put it on the PATH."
    )


def _named_by_pg_config() -> list[Path]:
    if not shutil.which("pg_config"):
        return []
    answer = subprocess.run(["pg_config", "--bindir"], capture_output=True, text=True, check=False)
    return [Path(line) for line in answer.stdout.splitlines()]


def chromium() -> str:
    # The same engine without a browser's windows, which cost more than the pages in them.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
    on_a_mac = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
    for name in (*names, on_a_mac):
        if found := shutil.which(name):
            return found
    raise MissingProgram("Chromium was not found. Install it or Chrome, and put it on the PATH.")


def firefox() -> str:
    for name in ("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"):
        if found := shutil.which(name):
            return found
    raise MissingProgram("Firefox was not found. Install it, and put it on the PATH.")


def webkit() -> str:
    """Finds WebKitGTK's library, given that its driver and a display server are there too."""
    found = find_library("webkit2gtk-4.1")
    if found and shutil.which("WebKitWebDriver") and shutil.which("Xvfb"):
        return found
    raise MissingProgram("WebKit was not found. Install WebKitGTK's WebDriver, and Xvfb.")
