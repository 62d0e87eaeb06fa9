"""The tables that this process has seen lately. Their versions tell whether they are current."""

from collections import OrderedDict
from threading import Lock

from games.tables.domain.state import TableState

_MOST = 5000
_tables: OrderedDict[str, TableState] = OrderedDict()
_guard = Lock()


def cached(table_id: str) -> TableState | None:
    return _tables.get(table_id)


def cache_table(table: TableState) -> None:
    """Only what has been committed."""
    with _guard:
        _tables[table.id] = table
        _tables.move_to_end(table.id)
        if len(_tables) > _MOST:
            _tables.popitem(last=False)
