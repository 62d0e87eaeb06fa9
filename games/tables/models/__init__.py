from games.tables.models.history import Message, Step
from games.tables.models.notes import Mark, Note
from games.tables.models.room import Screen
from games.tables.models.scores import Placing, Result, Round, ScoreLine
from games.tables.models.table import (
    UNFINISHED,
    Away,
    Invitation,
    Seat,
    Status,
    Table,
    Visibility,
    Visit,
)
from games.tables.models.uptime import Heartbeat, Outage

__all__ = [
    "UNFINISHED",
    "Away",
    "Heartbeat",
    "Invitation",
    "Mark",
    "Message",
    "Note",
    "Outage",
    "Placing",
    "Result",
    "Round",
    "ScoreLine",
    "Screen",
    "Seat",
    "Status",
    "Step",
    "Table",
    "Visibility",
    "Visit",
]
