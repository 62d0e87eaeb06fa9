"""Reads the operator's settings. A wrong one stops the start with a line that names it."""

import math
import os
import re
import secrets
import sys
import tempfile
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import platformdirs
from django.core.exceptions import ImproperlyConfigured
from environ import Env

from spyhub import disk, drivers

SECRET_KEY_FILE = "secret-key"


def _text(name: str) -> str:
    return os.environ.get(name, "").strip()


def _url(name: str, *schemes: str) -> str:
    url = _text(name)
    if not url:
        return ""
    try:
        parts = urlsplit(url)
        parts.port  # noqa: B018 - raises on a port that is not a number
    except ValueError:
        raise ImproperlyConfigured(f"{name} has a host or port that cannot be read.") from None
    if parts.scheme not in schemes:
        starts = " or ".join(f"{scheme}://" for scheme in schemes)
        raise ImproperlyConfigured(f"{name} must start with {starts}")
    return url


def data_dir() -> Path:
    folder = Path(_text("SPYHUB_DATA_DIR") or platformdirs.user_data_dir("spyhub", False))
    folder = folder.expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        message = f"SPYHUB_DATA_DIR: cannot make the folder {folder}: {error.strerror}."
        raise ImproperlyConfigured(message) from error
    return folder


def given_secret_key() -> str:
    return _text("SPYHUB_SECRET_KEY")


def secret_key(folder: Path) -> str:
    if given := given_secret_key():
        return given
    path = folder / SECRET_KEY_FILE
    try:
        if not path.exists():
            _write_new_key(path)
        return path.read_text().strip()
    except OSError as error:
        message = f"SPYHUB_DATA_DIR: cannot keep a secret key in {folder}: {error.strerror}."
        raise ImproperlyConfigured(message) from error


def _write_new_key(path: Path) -> None:
    """Writes a random key, unless another process gets there first.

    Linking a finished file lets processes that start together agree on one whole key.
    """
    with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
        draft.write(secrets.token_urlsafe(48))
        draft.flush()
        disk.sync_file(draft.fileno())
        with suppress(FileExistsError):
            os.link(draft.name, path)
    disk.sync_folder(path.parent)


def database(folder: Path) -> dict[str, Any]:
    """Django's settings for the database: DATABASE_URL's, or else SQLite in the data folder."""
    url = _url("DATABASE_URL", "postgres", "postgresql", "sqlite")
    config: dict[str, Any] = (
        Env.db_url_config(url)  # type: ignore[no-untyped-call]
        if url
        else {"ENGINE": "django.db.backends.sqlite3", "NAME": folder / "spyhub.sqlite3"}
    )
    # Each thread would have a database of its own in memory.
    if config["NAME"] in ("", ":memory:"):
        raise ImproperlyConfigured("DATABASE_URL must end with a database's name or file.")
    if config["ENGINE"].endswith("sqlite3"):
        drivers.require_sqlite()
        config["ENGINE"] = "spyhub.sqlite"
        options: dict[str, Any] = {
            "transaction_mode": "IMMEDIATE",
            "timeout": 15,
            # So that an answered move survives a power cut too. On macOS that takes fullfsync.
            "init_command": "PRAGMA fullfsync=ON; PRAGMA checkpoint_fullfsync=ON; "
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        }
    else:
        drivers.require_psycopg()
        config["ENGINE"] = "spyhub.postgresql"
        # No CONN_HEALTH_CHECKS: after a restart the pool would sleep, for longer each time, at
        # every dead connection. The backend replaces them all at the first failure.
        options = {
            "connect_timeout": 10,
            # Django turns prepared statements off. Only `storage.sql` makes any.
            "prepare_threshold": 5,
            "pool": {
                "min_size": 2,
                "max_size": 24,
                "timeout": 5,
                "reconnect_timeout": 5,
                # Spare ones are soon closed, since other processes may need their places.
                "max_idle": 10,
            },
        }
    return config | {"OPTIONS": options | config.get("OPTIONS", {})}


def redis_url() -> str:
    url = _url("REDIS_URL", "redis", "rediss")
    if not re.fullmatch(r"/?[0-9]*", urlsplit(url).path):
        raise ImproperlyConfigured("REDIS_URL must end with its port or a database's number.")
    return url


def public_url() -> str:
    url = _url("SPYHUB_PUBLIC_URL", "http", "https")
    if not url:
        return ""
    parts = urlsplit(url)
    if not parts.hostname or parts.path.strip("/") or parts.query or parts.username:
        example = "https://spies.example.org"
        raise ImproperlyConfigured(f"SPYHUB_PUBLIC_URL must be an address alone, like {example}")
    # Browsers leave the default port out of the Origin header.
    default_port = ":443" if parts.scheme == "https" else ":80"
    return f"{parts.scheme}://{parts.netloc.lower().removesuffix(default_port)}"


def mail() -> dict[str, Any]:
    """Django's `EMAIL_*` settings, from EMAIL_URL."""
    url = _url("EMAIL_URL", "smtp", "smtp+tls", "smtp+ssl")
    if not url:
        # Not the console backend, which would put password-reset links in the log.
        return {"EMAIL_BACKEND": "django.core.mail.backends.dummy.EmailBackend"}
    config = Env.email_url_config(url)  # type: ignore[no-untyped-call]
    return {name: value for name, value in config.items() if value and name.startswith("EMAIL_")}


def mail_sender(site_url: str) -> str:
    return (
        _text("SPYHUB_MAIL_FROM") or f"SpyHub <spyhub@{urlsplit(site_url).hostname or 'localhost'}>"
    )


def bot_pause() -> float:
    try:
        seconds = float(_text("SPYHUB_BOT_PAUSE").replace(",", ".") or 0.8)
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds <= 3600:
        raise ImproperlyConfigured("SPYHUB_BOT_PAUSE must be a number of seconds from 0 to 3600.")
    return seconds


def extra_games() -> list[str]:
    modules = list(dict.fromkeys(_text("SPYHUB_EXTRA_GAMES").replace(",", " ").split()))
    for module in modules:
        try:
            import_module(module)
        except (ImportError, TypeError) as error:
            message = f"SPYHUB_EXTRA_GAMES: cannot import {module}: {error}."
            raise ImproperlyConfigured(message) from error
    return modules


def log_format() -> str:
    usual = "text" if sys.stderr and sys.stderr.isatty() else "json"
    chosen = _text("SPYHUB_LOG_FORMAT").lower() or usual
    if chosen not in ("json", "text"):
        raise ImproperlyConfigured("SPYHUB_LOG_FORMAT must be json or text.")
    return chosen


def metrics_token() -> str:
    token = _text("SPYHUB_METRICS_TOKEN")
    if token and not re.fullmatch(r"[!-~]{16,}", token):
        message = "SPYHUB_METRICS_TOKEN must be 16 or more ASCII characters, with no space."
        raise ImproperlyConfigured(message)
    return token


def rate_limits() -> bool:
    switch = _text("SPYHUB_RATE_LIMITS").lower() or "on"
    if switch not in ("on", "off"):
        raise ImproperlyConfigured("SPYHUB_RATE_LIMITS must be on or off.")
    return switch == "on"
