"""The front page's lists of tables."""

from dataclasses import dataclass
from datetime import datetime

from django.utils.translation import gettext as _

from accounts.models import Player, Preferences
from accounts.models.people import FOR_GOOD
from games.engine.faults import GameFault
from games.tables.domain import clocks
from games.tables.domain.state import TableState
from games.tables.models import Status
from games.tables.queries import lists
from games.tables.queries.votes import pending_vote
from games.tables.services.writer import pause_on_error

_MAX_LISTED = 40


@dataclass(frozen=True)
class TableRow:
    """A line in a list of tables. Templates get this, and never a table's secrets."""

    id: str
    game: str
    status: str
    players: str
    note: str
    portraits: tuple[str, ...] = ()
    free_seats: int = 0
    has_space: bool = False
    urgent: bool = False
    slow: bool = False
    deadline: datetime | None = None
    meet_at: datetime | None = None


def _row(table: TableState, player_id: int | None) -> TableRow:
    """A table's line. If its game fails, the table is paused and the line says only that."""
    try:
        return _full_row(table, player_id)
    except GameFault as fault:
        pause_on_error(table.id, fault)
        return TableRow(table.id, table.game, table.status, _names_at(table), _("Has met a fault"))


def _names_at(table: TableState) -> str:
    return ", ".join(seat.name for seat in table.seats)


def _full_row(table: TableState, player_id: int | None) -> TableRow:
    viewer = table.viewer(player_id)
    seat = table.seat_of(player_id)
    awaited = table.status == Status.PLAYING and viewer is not None and table.awaited >> viewer & 1
    my_turn = awaited and seat and "at" not in seat.plan
    stood_in = seat and seat.away and not seat.resigned
    invited = (
        table.status == Status.OPEN and viewer is None and player_id not in (None, table.host.id)
    )
    request = pending_vote(table, player_id)
    if table.closed:
        note = _("Closed")
    elif table.faulty:
        note = _("Has met a fault")
    elif my_turn:
        note = _("Your turn")
    elif request:
        note = request.render(_)
    elif stood_in:
        note = _("A bot is standing in")
    elif invited:
        note = _("%(host)s invites you") % {"host": table.host.name}
    elif table.status == Status.OPEN and not table.has_space:
        note = _("About to start")
    else:
        note = str(Status(table.status).label)
    return TableRow(
        id=table.id,
        game=table.game,
        status=table.status,
        players=_names_at(table),
        portraits=tuple(seat.portrait for seat in table.seats),
        has_space=table.has_space,
        free_seats=table.seat_count - len(table.seats),
        note=note,
        urgent=bool(my_turn or invited or request),
        slow=bool(clocks.slow_timers(table)),
        deadline=table.timer_due_at if my_turn and clocks.slow_timers(table) else None,
        meet_at=table.meet_at if table.status == Status.PAUSED else None,
    )


def lists_for(player: Player | None) -> dict[str, object]:
    """The player's unfinished tables, most urgent first, and the public ones to join or watch."""
    mine = lists.tables_of(player.pk, 0, _MAX_LISTED) if player else []
    player_id = player.pk if player else None
    my_ids = {table.id for table in mine}
    others = (table for table in lists.public_tables(0, _MAX_LISTED) if table.id not in my_ids)
    public = [_row(table, None) for table in others]
    current = [_row(table, player_id) for table in mine if not table.ended]
    current.sort(key=lambda row: (not row.urgent, row.deadline or FOR_GOOD))
    slow = player is not None and any(row.slow for row in current)
    return {
        "current": current,
        "offer_hours": slow and not Preferences.of(player_id or 0).hours_set_at,
        "joinable": [row for row in public if row.has_space],
        "watchable": [row for row in public if not row.has_space],
    }
