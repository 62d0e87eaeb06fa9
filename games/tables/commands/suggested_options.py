"""Options that a game suggests for a table opened in the pages. The API keeps the rules' defaults.

A suggestion may depend on the number of seats, so it is renewed until the host chooses that option.
"""

from collections.abc import Container

from games import catalog
from games.engine.faults import game_code
from games.engine.values import Json
from games.tables import extensions
from games.tables.domain.change import Change
from games.tables.domain.inputs import NewTable
from games.tables.domain.state import TableState


def adopt(draft: Change, wanted: NewTable) -> None:
    """Gives a new table its game's suggestions, except for options that are set or fixed."""
    draft.update(suggested_options=list(_suggestions(draft.table)))
    release(draft, wanted.options or {})
    renew(draft)


def release(change: Change, chosen: Container[str]) -> None:
    """Stops suggesting the options that the host has chosen."""
    kept = [name for name in change.table.suggested_options if name not in chosen]
    change.update(suggested_options=kept)


def renew(change: Change) -> None:
    """Sets each option that is still suggested to the value that suits the table now."""
    table = change.table
    if table.started or not table.suggested_options:
        return
    due = {
        name: value
        for name, value in _suggestions(table).items()
        if name in table.suggested_options and value != table.options[name]
    }
    if due:
        fixed = extensions.fixed_options(table)
        change.update(options=table.options | {name: due[name] for name in due.keys() - fixed})


def _suggestions(table: TableState) -> Json:
    suggest = catalog.listing_of(table.game).about.suggested_options
    with game_code():
        return suggest(table.seat_count, table.options)
