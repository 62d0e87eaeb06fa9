"""The backup file: gzipped lines of JSON.

First a `Header`, then for each table a `Section` and an array a row, and last `{"end": rows}`.
What is written in one format must be read by every later release.
"""

import gzip
import json
import os
import tempfile
import zlib
from base64 import b64encode
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from itertools import islice
from pathlib import Path
from typing import IO, Any, TypeVar
from uuid import UUID

from django.core.management import CommandError
from django.utils.duration import duration_iso_string
from pydantic import BaseModel, ValidationError

from spyhub import disk

FORMAT = 1
DRAFT_SUFFIX = ".partial"

_BATCH = 500

Row = list[Any] | tuple[Any, ...]
T = TypeVar("T", bound=BaseModel)


class Header(BaseModel):
    """A backup's first line."""

    spyhub_backup: int = FORMAT
    made_at: datetime
    migrations: list[tuple[str, str]]
    # The generated key. One that the operator supplies is never written down.
    secret_key: str | None
    key_fingerprint: str


class Section(BaseModel):
    """The line before a table's rows."""

    table: str
    columns: list[str]
    # The highest id ever given out, so that a deleted row's is not given out again.
    last_id: int = 0


@contextmanager
def atomic_write(path: Path) -> Iterator[IO[bytes]]:
    """Opens a private temporary file, which replaces `path` once it is whole and on disk."""
    handle, draft = tempfile.mkstemp(DRAFT_SUFFIX, f".{path.name}.", path.parent)
    try:
        with os.fdopen(handle, "wb") as file:
            yield file
            file.flush()
            disk.sync_file(handle)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
    disk.sync_folder(path.parent)


def write(path: Path, header: Header, tables: Iterable[tuple[Section, Iterator[Row]]]) -> int:
    """Writes a backup file, and returns the number of rows."""
    encode, count = json.JSONEncoder(default=_as_text, separators=(",", ":")).encode, 0
    with atomic_write(path) as file, gzip.GzipFile("", "wb", 4, file) as packed:

        def put(*lines: object) -> None:
            packed.write("".join(f"{encode(line)}\n" for line in lines).encode())

        put(header.model_dump())
        for section, rows in tables:
            put(section.model_dump())
            while batch := list(islice(rows, _BATCH)):
                put(*batch)
                count += len(batch)
        put({"end": count})
    return count


def _as_text(value: object) -> str:
    """Encodes a value as its field's `to_python` reads it. Django's encoder drops microseconds."""
    match value:
        case date() | time():
            return value.isoformat()
        case timedelta():
            return duration_iso_string(value)
        case bytes() | memoryview():
            return b64encode(value).decode()
        case Decimal() | UUID():
            return str(value)
    raise TypeError(f"A backup cannot hold a {type(value).__name__}.")


def damaged(path: Path) -> CommandError:
    return CommandError(f"{path} is damaged or cut short. Use another backup.")


class Reader:
    """Reads a backup file, and refuses one that is damaged or too new."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lines = self._read()
        first = next(self._lines, None)
        if not isinstance(first, dict) or not isinstance(first.get("spyhub_backup"), int):
            raise CommandError(f"{path} is not a SpyHub backup.")
        if first["spyhub_backup"] > FORMAT:
            raise CommandError(f"{path} was made by a newer SpyHub. Upgrade, then restore it.")
        self.header = self._as(Header, first)

    def batches(self) -> Iterator[tuple[Section, list[Row]]]:
        """Yields rows in batches, at least one for each table. Damage may show only at the end."""
        section, count = None, 0
        rows: list[Row] = []
        for line in self._lines:
            if section and isinstance(line, list) and len(line) == len(section.columns):
                if len(rows) == _BATCH:
                    yield section, rows
                    rows = []
                rows.append(line)
                count += 1
                continue
            if section:
                yield section, rows
            # Reading past the last line makes gzip check its sum.
            if line == {"end": count} and next(self._lines, None) is None:
                return
            section, rows = self._as(Section, line), []
        raise damaged(self.path)

    def _read(self) -> Iterator[object]:
        try:
            with self.path.open("rb") as file:
                if file.peek(2)[:2] == b"\x1f\x8b":
                    with gzip.open(file) as lines:
                        yield from map(json.loads, lines)
        except (gzip.BadGzipFile, EOFError, zlib.error, ValueError, RecursionError) as error:
            raise damaged(self.path) from error
        except OSError as error:
            raise CommandError(f"cannot read {self.path}: {error.strerror}.") from error

    def _as(self, shape: type[T], line: object) -> T:
        try:
            return shape.model_validate(line)
        except ValidationError as error:
            raise damaged(self.path) from error
