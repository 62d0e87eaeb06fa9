"""Refuses the start, with what to install, if this Python cannot use the chosen database."""

from contextlib import closing
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured

# Django's own least. No statement of ours may need more: RETURNING, for one, came in 3.35.
_OLDEST_SQLITE = (3, 31)
# The default since 3.32. Most systems' builds of 3.31 allow more.
_LEAST_VARIABLES = 32_766


def require_sqlite() -> None:
    if problem := _sqlite_problem():
        raise ImproperlyConfigured(
            f"{problem}. Use a Python with a newer SQLite, such as python.org's or uv's, "
            "or set DATABASE_URL to a PostgreSQL database."
        )


def _sqlite_problem() -> str:
    try:
        import sqlite3
    except ImportError:
        return "this Python was built without SQLite"
    found = f"this Python has SQLite {sqlite3.sqlite_version}"
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        return f"{found}, and SpyHub needs {'.'.join(map(str, _OLDEST_SQLITE))} or later"
    with closing(sqlite3.connect(":memory:")) as trial:
        if (most := trial.getlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER)) < _LEAST_VARIABLES:
            return f"{found}, built to take only {most} values in a statement"
        try:
            trial.execute("SELECT json('1')")
        except sqlite3.OperationalError:
            return f"{found}, built without its JSON functions"
    return ""


def require_psycopg() -> None:
    try:
        import_module("psycopg")
        import_module("psycopg_pool")
    except ImportError as error:
        cause = str(error).partition("\n")[0].rstrip(".")
        raise ImproperlyConfigured(
            f"DATABASE_URL names PostgreSQL, but its driver cannot be loaded ({cause}). "
            'Run: pip install "psycopg[binary,pool]". Where that has no build, as on Windows '
            'on Arm, install "psycopg[pool]", and PostgreSQL\'s client library, libpq.'
        ) from error
