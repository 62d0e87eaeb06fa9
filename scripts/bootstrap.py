"""Makes `.venv`, and installs SpyHub into it when needed. Standard library only."""

import hashlib
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")

_OLDEST_PYTHON = (3, 11)


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def fingerprint(*names: str) -> str:
    """Changes when these files do, or when the checkout is moved."""
    contents = b"".join((ROOT / name).read_bytes() for name in names)
    return hashlib.sha256(bytes(ROOT) + contents).hexdigest()


def is_stamped(stamp: Path, wanted: str) -> bool:
    return stamp.exists() and stamp.read_text() == wanted


def prepare(*, for_tests: bool) -> None:
    if sys.version_info < _OLDEST_PYTHON:
        sys.exit(f"SpyHub needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    wanted = fingerprint("pyproject.toml", "constraints.txt")
    stamps = [VENV / "installed", *([VENV / "installed-for-tests"] if for_tests else [])]
    with _alone():
        if PYTHON.exists() and all(is_stamped(stamp, wanted) for stamp in stamps):
            return
        _make_venv()
        say("Installing SpyHub into .venv. This takes a minute, the first time only.")
        target = ".[dev]" if for_tests else "."
        pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        install = [str(PYTHON), *pip, "--constraint", "constraints.txt", "--editable", target]
        if subprocess.run(install, cwd=ROOT, stdout=sys.stderr).returncode:
            sys.exit("The installation failed, for the reason above. It needs the internet once.")
        for stamp in stamps:
            stamp.write_text(wanted)


def _make_venv() -> None:
    has_pip = [str(PYTHON), "-c", "import pip"]
    if PYTHON.exists() and subprocess.run(has_pip, capture_output=True).returncode == 0:
        return
    make = [sys.executable, "-m", "venv", "--clear", str(VENV)]
    if subprocess.run(make, stdout=sys.stderr).returncode:
        sys.exit("Could not make .venv. On Debian or Ubuntu, install the package python3-venv.")


@contextmanager
def _alone() -> Iterator[None]:
    """Two scripts started together must not install over each other."""
    with Path(__file__).open() as file:
        if sys.platform != "win32":
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX)
        yield
