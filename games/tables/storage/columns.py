"""The columns that hold a table's state. A field added to the state is stored with no edit here."""

from dataclasses import fields

from games.tables.news import ChatLine
from games.tables.state import Person, SeatState, TableState

TABLE = tuple(f.name for f in fields(TableState) if f.name not in ("host", "seats", "invited"))
SEAT = tuple(f.name for f in fields(SeatState) if f.name not in ("owner", "controller"))
PERSON = tuple(f.name for f in fields(Person))
MESSAGE = tuple(f.name for f in fields(ChatLine) if f.name != "unheard_by")
