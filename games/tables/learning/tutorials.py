"""Remembers in the visitor's session which tables are tutorials. They are otherwise ordinary."""

from django.http import HttpRequest

from games.tables.domain.state import TableState

_KEY = "guided_tables"
_MOST_REMEMBERED = 12


def remember(request: HttpRequest, table: TableState) -> None:
    request.session[_KEY] = [*request.session.get(_KEY, []), table.id][-_MOST_REMEMBERED:]


def is_guided(request: HttpRequest, table: TableState) -> bool:
    return table.id in request.session.get(_KEY, [])
