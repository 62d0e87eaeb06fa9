"""Every read and write of the write path, in one place."""

from games.tables.storage.loading import load, load_many, read_ahead, was_applied
from games.tables.storage.memory import last_seen, remember
from games.tables.storage.saving import Overtaken, insert, save

__all__ = [
    "Overtaken",
    "insert",
    "last_seen",
    "load",
    "load_many",
    "read_ahead",
    "remember",
    "save",
    "was_applied",
]
