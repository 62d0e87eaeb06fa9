"""The columns that hold a table's state. A field added to the state is stored with no edit here."""

from dataclasses import fields

from games.common.person import Person
from games.tables.domain.state import SeatState, TableState
from games.tables.domain.updates import ChatLine

TABLE = tuple(f.name for f in fields(TableState) if f.name not in ("host", "seats", "invited"))
SEAT = tuple(f.name for f in fields(SeatState) if f.name not in ("owner", "controller"))
PERSON = tuple(f.name for f in fields(Person))
MESSAGE = tuple(f.name for f in fields(ChatLine) if f.name != "unheard_by")
