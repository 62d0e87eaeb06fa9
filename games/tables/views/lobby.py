"""The home page, with its lists of tables."""

from dataclasses import dataclass
from datetime import datetime

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.auth.identity import player_of
from accounts.models import Preferences
from accounts.models.people import FOR_GOOD
from games import catalog
from games.engine.faults import GameFault
from games.tables.domain import clocks
from games.tables.domain.state import TableState
from games.tables.models import Status
from games.tables.queries import lists
from games.tables.queries.votes import pending_vote
from games.tables.services.writer import pause_on_error

_MAX_LISTED = 40
_MAX_ENDED = 5


@dataclass(frozen=True)
class TableRow:
    """A line in a list of tables. Templates get this, and never a table's secrets."""

    id: str
    game: str
    status: str
    players: str
    note: str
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
    stood_in = seat and seat.away and not (seat.resigned or table.ended)
    invited = (
        table.status == Status.OPEN and viewer is None and player_id not in (None, table.host.id)
    )
    request = pending_vote(table, player_id)
    if table.closed:
        note = _("Closed")
    elif table.faulty and not table.ended:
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
        has_space=table.has_space,
        free_seats=table.seat_count - len(table.seats),
        note=note,
        urgent=bool(my_turn or invited or request),
        slow=bool(clocks.slow_timers(table)),
        deadline=table.timer_due_at if my_turn and clocks.slow_timers(table) else None,
        meet_at=table.meet_at if table.status == Status.PAUSED else None,
    )


def _lists(request: HttpRequest) -> dict[str, object]:
    player = player_of(request)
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
        "ended": [_row(table, player_id) for table in mine if table.ended][:_MAX_ENDED],
        "joinable": [row for row in public if row.has_space],
        "watchable": [row for row in public if not row.has_space],
    }


def render_home(request: HttpRequest, status: int = 200) -> HttpResponse:
    """Renders the home page. Other views use it to show an error there."""
    context = {"listings": catalog.LISTINGS, **_lists(request)}
    return render(request, "tables/lobby.html", context, status=status)


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    return render_home(request)


@require_safe
@never_cache
def table_lists(request: HttpRequest) -> HttpResponse:
    """Renders the lists alone, which the home page fetches to refresh itself."""
    return render(request, "tables/lobby_lists.html", _lists(request))
