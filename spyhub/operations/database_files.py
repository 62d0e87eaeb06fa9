"""Keeps apart the files of sites that have different databases and one data folder."""

import hashlib
import re
from pathlib import Path

from django.conf import settings
from django.db import connection


def database_suffix() -> str:
    """Returns a part for a file's name, such as `.club-3fa94c`, or none for the default SQLite."""
    config = connection.settings_dict
    name = str(config["NAME"])
    if connection.vendor == "sqlite":
        path = Path(name).resolve()
        if path == Path(settings.DATA_DIR) / "spyhub.sqlite3":
            return ""
        name, place = path.stem, str(path)
    else:
        place = f"{config['HOST']}:{config['PORT'] or 5432}/{name}"
    readable = re.sub(r"\W", "_", name)[:40]
    return f".{readable}-{hashlib.sha256(place.encode()).hexdigest()[:6]}"
