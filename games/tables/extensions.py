"""How the apps above `tables` take part in a table's life, without `tables` importing them."""

from collections.abc import Sequence
from functools import cache

from django.conf import settings
from django.utils.module_loading import import_string

from games.common.person import Person
from games.engine.values import Json
from games.tables.domain.change import Change, NewJob
from games.tables.domain.state import TableState


class TableExtension:
    """An app's hooks into tables. Override what you need, and list it in `spyhub/wiring.py`."""

    def check_seat(self, table: TableState, person: Person) -> None:
        """Raises a Refusal if this person may not sit at this table."""

    def fixed_options(self, table: TableState) -> Json:
        """The options that this table must have. Raises a Refusal if it may not be opened."""
        return {}

    def jobs_after(self, change: Change) -> Sequence[NewJob]:
        """The jobs that a change calls for. This runs for every move, so it makes no query."""
        return ()


@cache
def _installed() -> Sequence[TableExtension]:
    extensions: Sequence[TableExtension] = import_string(settings.TABLE_EXTENSIONS)
    return extensions


def check_seat(table: TableState, person: Person) -> None:
    for extension in _installed():
        extension.check_seat(table, person)


def fixed_options(table: TableState) -> Json:
    return {k: v for extension in _installed() for k, v in extension.fixed_options(table).items()}


def jobs_after(change: Change) -> list[NewJob]:
    return [job for extension in _installed() for job in extension.jobs_after(change)]
