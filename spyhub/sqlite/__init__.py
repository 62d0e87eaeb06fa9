"""The SQLite backend, with writers that queue."""
