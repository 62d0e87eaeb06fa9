"""Remembers in the visitor's session which tables are tutorials. They are otherwise ordinary."""

from django.http import HttpRequest

from games.tables.commands import moves
from games.tables.domain import clocks
from games.tables.domain.state import TableState
from games.tables.services.writer import change_table_as

_KEY = "guided_tables"
_MOST_REMEMBERED = 12


def remember(request: HttpRequest, table: TableState) -> None:
    """Makes a new table the visitor's tutorial.

    Its bots are held until the coach lets them go, so that a slow phone misses no first tip.
    """
    request.session[_KEY] = [*request.session.get(_KEY, []), table.id][-_MOST_REMEMBERED:]
    change_table_as(table.id, table.host, moves.set_bot_speed, clocks.HELD)


def is_guided(request: HttpRequest, table: TableState) -> bool:
    return table.id in request.session.get(_KEY, [])
