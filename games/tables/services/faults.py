"""Shows a table even if its game fails, so that one broken game spoils no list or answer."""

from games.engine.faults import GameFault
from games.engine.values import Json
from games.tables.domain.state import TableState
from games.tables.queries.serializers import faulty_table_for, table_for
from games.tables.services.writer import pause_on_error


def show_table(table: TableState, player_id: int | None) -> Json:
    """The table as this player may see it. If its game fails, it is paused and shown bare."""
    try:
        return table_for(table, player_id)
    except GameFault as fault:
        pause_on_error(table.id, fault)
        return faulty_table_for(table, player_id)
