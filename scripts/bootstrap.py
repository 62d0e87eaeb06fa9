"""Makes `.venv`, and installs SpyHub into it when needed. Standard library only."""

import hashlib
import os
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")

_OLDEST_PYTHON = (3, 11)
_PIP = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check")


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def fingerprint(*names: str) -> str:
    """Returns a hash that changes when these files do, or when the checkout is moved."""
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
        _make_venv(_fastest_python() if for_tests else sys.executable)
        say("Installing SpyHub into .venv. This takes a minute, the first time only.")
        what = ("--constraint", "constraints.txt", "--editable", ".[dev]" if for_tests else ".")
        if not ((for_tests and _installs_with_uv(*what)) or _python_runs(*_PIP, *what)):
            sys.exit("The installation failed, for the reason above. It needs the internet once.")
        for stamp in stamps:
            stamp.write_text(wanted)


def _python_runs(*args: str) -> bool:
    return subprocess.run([str(PYTHON), *args], cwd=ROOT, stdout=sys.stderr).returncode == 0


def _installs_with_uv(*what: str) -> bool:
    """Installs with uv, and returns whether that worked.

    uv is far quicker than pip, but it ignores pip's settings, so it may fail where pip works.
    """
    install = ("-m", "uv", "pip", "install", "--quiet", "--python", str(PYTHON))
    return _python_runs(*_PIP, "uv>=0.8,<1") and _python_runs(*install, *what)


def _fastest_python() -> str:
    """Returns the distribution's Python if this one is unoptimised, as pyenv's is.

    An optimised build runs the tests in a third less time.
    """
    optimised = "--enable-optimizations" in (sysconfig.get_config_var("CONFIG_ARGS") or "")
    packaged = Path(f"/usr/bin/python{sysconfig.get_python_version()}")
    if optimised or not packaged.exists():
        return sys.executable
    complete = subprocess.run([packaged, "-c", "import ensurepip, sqlite3"], capture_output=True)
    return sys.executable if complete.returncode else str(packaged)


def _make_venv(python: str) -> None:
    has_pip = [str(PYTHON), "-c", "import pip"]
    if PYTHON.exists() and subprocess.run(has_pip, capture_output=True).returncode == 0:
        return
    make = [python, "-m", "venv", "--clear", str(VENV)]
    if subprocess.run(make, stdout=sys.stderr).returncode:
        sys.exit("Could not make .venv. On Debian or Ubuntu, install the package python3-venv.")


@contextmanager
def _alone() -> Iterator[None]:
    """Holds a file lock, so that two scripts started together do not install over each other."""
    with Path(__file__).open() as file:
        if sys.platform != "win32":
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX)
        yield
