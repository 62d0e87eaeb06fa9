"""Opens tables."""

from django.db import transaction

from games.common import throttling
from games.common.person import Person
from games.tables import rate_limits, storage
from games.tables.commands import suggested_options
from games.tables.commands.setup import draft_table
from games.tables.domain.change import Change
from games.tables.domain.inputs import NewTable
from games.tables.domain.state import TableState


def store_draft(draft: Change) -> TableState:
    """Saves a table from `draft_table`, within its host's rate limit."""
    throttling.enforce(rate_limits.NEW_TABLES, draft.table.host.id)
    with transaction.atomic():
        storage.insert(draft.table)
    return draft.table


def create_table(host: Person, wanted: NewTable) -> TableState:
    return store_draft(draft_table(host, wanted))


def create_suggested_table(host: Person, wanted: NewTable) -> TableState:
    """Opens a table with the options that its game suggests, as the pages do."""
    draft = draft_table(host, wanted)
    suggested_options.adopt(draft, wanted)
    return store_draft(draft)
