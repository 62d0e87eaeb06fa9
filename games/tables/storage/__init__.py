"""Every read and write of the write path, in one place."""

from games.tables.storage.cache import cache_table, cached
from games.tables.storage.loading import load, load_many, prefetch, was_applied
from games.tables.storage.saving import VersionConflict, insert, save

__all__ = [
    "VersionConflict",
    "cache_table",
    "cached",
    "insert",
    "load",
    "load_many",
    "prefetch",
    "save",
    "was_applied",
]
