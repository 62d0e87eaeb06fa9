"""The tables that this process has seen lately. Their versions tell whether they are current."""

from collections import OrderedDict
from threading import Lock

from games.tables.domain.state import TableState

_MOST = 5000
_tables: OrderedDict[str, TableState] = OrderedDict()
_lock = Lock()


def cached(table_id: str) -> TableState | None:
    """Returns the table as this process last saw it, which may be out of date."""
    return _tables.get(table_id)


def cache_table(table: TableState) -> None:
    """Keeps a committed state, and evicts the oldest if the cache is full. Never pass a draft."""
    with _lock:
        _tables[table.id] = table
        _tables.move_to_end(table.id)
        if len(_tables) > _MOST:
            _tables.popitem(last=False)
