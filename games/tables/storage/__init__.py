"""Every read and write of the write path, in one place."""

from games.tables.storage.loading import load, load_many, was_applied
from games.tables.storage.saving import insert, save

__all__ = ["insert", "load", "load_many", "save", "was_applied"]
