"""Commands for the operator to type, written for this system's shell."""

import os
import re
import shlex
import shutil
import sys
from pathlib import Path

from django.conf import settings

_PLAIN_ON_WINDOWS = re.compile(r"[\w:\\.-]+")


def how_to_run(command: str) -> str:
    """Returns the end of a sentence that says how to run a `spyhub` command in another terminal.

    That terminal lacks this one's settings. The URLs may hold passwords, so they are only named.
    """
    words = [*_own_command(), command]
    data_dir = str(settings.DATA_DIR) if os.environ.get("SPYHUB_DATA_DIR") else ""
    urls = " and ".join(name for name in ("DATABASE_URL", "REDIS_URL") if os.environ.get(name))
    write = for_windows if sys.platform == "win32" else for_posix
    return (f", with the same {urls}" if urls else "") + write(words, data_dir)


def for_posix(words: list[str], data_dir: str) -> str:
    setting = f"SPYHUB_DATA_DIR={shlex.quote(data_dir)} " if data_dir else ""
    return f": {setting}{shlex.join(words)}"


def for_windows(words: list[str], data_dir: str) -> str:
    """Writes the command for any Windows shell if it needs no quotes, and else for PowerShell."""
    program, *arguments = words
    if not data_dir and _PLAIN_ON_WINDOWS.fullmatch(program):
        return f": {' '.join(words)}"
    setting = f"$env:SPYHUB_DATA_DIR = {_powershell_quote(data_dir)}; " if data_dir else ""
    return f", in PowerShell: {setting}& {_powershell_quote(program)} {' '.join(arguments)}"


def _powershell_quote(text: str) -> str:
    """Quotes text for PowerShell, which takes typographic single quotes for quotes too."""
    return "'" + re.sub("['\u2018-\u201b]", r"\g<0>\g<0>", text) + "'"


def _own_command() -> list[str]:
    """Returns what runs this installation, which may not be on the PATH."""
    installed = shutil.which("spyhub", path=Path(sys.executable).parent)
    if installed and installed == shutil.which("spyhub"):
        return ["spyhub"]
    return [installed] if installed else [sys.executable, "-m", "spyhub"]
