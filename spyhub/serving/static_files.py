"""Serves static files ahead of Django, since a table's page is about a hundred small modules."""

import gzip
import re
import tempfile
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from servestatic import ServeStaticASGI

from spyhub.serving.body_limit import Application

_TEXT = (".js", ".css", ".svg")
_COMMENT_LINES = re.compile(rb"^ *(?:/\*(?:(?!\*/).)*\*/|//[^\n]*)\r?$", re.MULTILINE | re.DOTALL)
_INDENT = re.compile(rb"^ +", re.MULTILINE)


def minify(source: bytes) -> bytes:
    """Removes indents and the lines that hold only a comment: a quarter of a script's weight.

    Line breaks remain, so that a browser's errors still point into the source.
    """
    code = _COMMENT_LINES.sub(lambda found: b"\n" * found[0].count(b"\n"), source)
    return _INDENT.sub(b"", code)


def _forbid_sniffing(headers: Any, path: str, url: str) -> None:
    headers["X-Content-Type-Options"] = "nosniff"


def _with_compressed_copies(source: Path) -> Path:
    """Copies text files to the data folder with a `.gz` beside each, and returns that folder.

    ServeStatic looks for the `.gz` beside the file, and an installed package may be read-only.
    """
    copies = Path(settings.DATA_DIR) / "static"
    wanted = {copies / f.relative_to(source): f for f in source.rglob("*") if f.suffix in _TEXT}
    for copy, original in wanted.items():
        content, packed = minify(original.read_bytes()), copy.with_name(f"{copy.name}.gz")
        if not (copy.exists() and packed.exists() and copy.read_bytes() == content):
            _write_atomically(packed, gzip.compress(content))
            _write_atomically(copy, content)
    return copies


def _write_atomically(path: Path, content: bytes) -> None:
    """Writes a file atomically, since servers that start together may each be writing it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=settings.DATA_DIR, delete=False) as draft:
        draft.write(content)
    Path(draft.name).replace(path)


def with_static_files(application: Application) -> Any:
    # Modules import each other by plain names, so browsers must revalidate them after an upgrade.
    server = ServeStaticASGI(
        application, max_age=0, allow_all_origins=False, add_headers_function=_forbid_sniffing
    )
    # As with Django's finders, the first folder that has a file supplies it.
    for finder in reversed(list(finders.get_finders())):
        for storage in reversed(getattr(finder, "storages", {}).values()):
            server.add_files(storage.location, settings.STATIC_URL)
    server.add_files(_with_compressed_copies(settings.STATICFILES_DIRS[0]), settings.STATIC_URL)
    return server
