from games.tables.models.history import Message, Step
from games.tables.models.scores import Placing, Result, Round, ScoreLine
from games.tables.models.table import Invitation, Seat, Status, Table, Visibility
from games.tables.models.work import Heartbeat, Job

__all__ = [
    "Heartbeat",
    "Invitation",
    "Job",
    "Message",
    "Placing",
    "Result",
    "Round",
    "ScoreLine",
    "Seat",
    "Status",
    "Step",
    "Table",
    "Visibility",
]
