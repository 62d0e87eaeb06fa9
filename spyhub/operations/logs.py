"""Log lines that hold no secret: JSON for a collector, or text for a person."""

import json
import logging
import os
import re
import traceback
from collections.abc import Mapping
from datetime import UTC, datetime
from functools import cache
from urllib.parse import unquote, urlsplit

from django.conf import settings
from django.db import InterfaceError, OperationalError
from redis import exceptions

from games.engine.refusals import Unavailable

# These tell of the machine. Any other error may quote the hand or the row that it choked on.
_QUOTABLE = (
    *(OSError, ImportError, OperationalError, InterfaceError),
    *(exceptions.ConnectionError, exceptions.TimeoutError, Unavailable),
)
_REPEAT_SECONDS = 10
_HIDDEN = "***"
_PATTERNS = (
    (re.compile(r"(?<=://)[^/\s]*@"), f"{_HIDDEN}@"),
    (re.compile(r"(?<![\w.+-])[\w.+-]+@[\w-]+\.[\w.-]+"), _HIDDEN),
    (re.compile(r"\bspy_[\w-]+"), _HIDDEN),
    # Seeds, session keys and signatures: long, and unlike a name or a date.
    (re.compile(r"(?<![A-Za-z0-9])(?=[A-Za-z]*[0-9])[A-Za-z0-9]{20,}"), _HIDDEN),
    # A table's id is its key. The first four letters are enough to find it in the admin pages.
    (re.compile(r"\b([2-9a-hjkmnp-z]{4})[2-9a-hjkmnp-z]{8}\b"), rf"\1{_HIDDEN}"),
)


class RedisOutageFilter(logging.Filter):
    """Shortens Redis's connection errors to one line, and drops repeats for a few seconds.

    Celery and the channel layer print a long traceback at every attempt to reconnect.
    """

    def __init__(self) -> None:
        super().__init__()
        self._said_at: dict[str, float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        error = record.exc_info[1] if record.exc_info else None
        if isinstance(error, exceptions.ConnectionError | exceptions.TimeoutError):
            record.msg, record.args = "Redis cannot be reached: %s", (error,)
            record.exc_info = record.exc_text = None
        # Every move would otherwise repeat it. The gap is negative if the clock was set back.
        if isinstance(record.msg, str) and "Redis" in record.msg and record.args:
            if abs(record.created - self._said_at.get(record.msg, 0)) < _REPEAT_SECONDS:
                return False
            self._said_at[record.msg] = record.created
        return True


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return json.dumps(_fields(record))


class TextFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        fields = _fields(record)
        line = "{time} {level} {logger}: {message}".format_map(fields)
        return f"{line}\n{fields['traceback']}" if "traceback" in fields else line


def scrub(text: str) -> str:
    """Masks the site's secrets, and whatever looks like a token, a key or an email address."""
    for secret in _own_secrets():
        text = secret.sub(_HIDDEN, text)
    for pattern, replacement in _PATTERNS:
        text = pattern.sub(replacement, text)
    return text


@cache
def _own_secrets() -> list[re.Pattern[str]]:
    urls = (os.environ.get(name, "") for name in ("DATABASE_URL", "REDIS_URL", "EMAIL_URL"))
    passwords = [urlsplit(url.strip()).password or "" for url in urls]
    known = {settings.SECRET_KEY, settings.METRICS_TOKEN, *passwords, *map(unquote, passwords)}
    longest_first = sorted(filter(None, known), key=len, reverse=True)
    return [re.compile(rf"(?<!\w){re.escape(secret)}(?!\w)") for secret in longest_first]


def _fields(record: logging.LogRecord) -> dict[str, object]:
    at = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
    fields: dict[str, object] = {
        "time": at.replace("+00:00", "Z"),
        "level": record.levelname,
        "logger": record.name,
        "process": record.process,
    }
    error = record.exc_info[1] if record.exc_info else None
    if (request := getattr(record, "request", None)) is not None:
        # The route's pattern stands for the path, which may be a table's or an invitation's key.
        match = getattr(request, "resolver_match", None)
        method, route = getattr(request, "method", ""), f"/{match.route}" if match else "?"
        status = getattr(record, "status_code", None)
        fields |= {"message": f"{method} {route} answered {status}"}
        fields |= {"method": method, "route": route, "status": status}
    else:
        fields["message"] = scrub(_message(record, error))
    if error:
        fields |= {"error": type(error).__name__, "traceback": _traceback(error)}
    return fields


def _message(record: logging.LogRecord, error: BaseException | None) -> str:
    text = str(_safe(record.msg))
    try:
        if isinstance(record.args, Mapping):
            text %= {name: _safe(value) for name, value in record.args.items()}
        elif record.args:
            text %= tuple(map(_safe, record.args))
    except (TypeError, ValueError, KeyError):
        pass  # the template alone, since logging's own complaint would print the arguments
    if record.name == "asyncio":
        # It goes on to show the callback's arguments, or the task's result.
        text = re.split(r"[(\n]", text)[0]
    if error and str(error) and not isinstance(error, _QUOTABLE):
        text = text.replace(repr(error), type(error).__name__).replace(str(error), _HIDDEN)
    return text


def _safe(value: object) -> object:
    """A log argument as it may be printed.

    An object is only named, as it may hold a game's state.
    """
    if isinstance(value, _QUOTABLE):
        # PostgreSQL quotes rows on the lines after the first.
        return str(value).partition("\n")[0] or type(value).__name__
    if value is None or isinstance(value, str | int | float | os.PathLike):
        return value
    return type(value).__name__


def _traceback(error: BaseException) -> str:
    chain = [error]
    while (cause := chain[-1].__cause__ or chain[-1].__context__) and cause not in chain:
        chain.append(cause)
    parts = []
    for each in reversed(chain):
        frames = "".join(traceback.format_tb(each.__traceback__))
        said = f": {scrub(str(_safe(each)))}" if isinstance(each, _QUOTABLE) else ""
        parts.append(f"Traceback (most recent call last):\n{frames}{type(each).__name__}{said}")
    return "\n\nwhich led to\n\n".join(parts)
