"""The lists of tables in the lobby and the API, a page at a time."""

from django.db.models import Case, Exists, OuterRef, Q, QuerySet, When

from games import catalog
from games.tables import storage
from games.tables.domain.state import TableState
from games.tables.models import UNFINISHED, Invitation, Seat, Status, Table, Visibility
from games.tables.queries.player_tables import awaited_seats


def public_tables(offset: int, limit: int) -> list[TableState]:
    """A page of the public tables that have not ended, the open ones first."""
    tables = Table.objects.filter(visibility=Visibility.PUBLIC, status__in=UNFINISHED, closed=False)
    order = Case(When(status=Status.OPEN, then=0), default=1)
    return _page(tables.order_by(order, "-created_at", "pk"), offset, limit)


def tables_of(player_id: int, offset: int, limit: int) -> list[TableState]:
    """A page of the tables that a player sits at, hosts or is invited to.

    Those awaiting the player come first. The order never depends on another seat's secret.
    """
    seats = Seat.objects.filter(Q(owner=player_id) | Q(controller=player_id))
    invitations = Invitation.objects.filter(player=player_id, table__status=Status.OPEN)
    hosted = Table.objects.filter(host=player_id).exclude(status=Status.ABANDONED)
    mine = seats.values("table").union(invitations.values("table"), hosted.values("pk"))
    awaited = Exists(awaited_seats(player_id).filter(table=OuterRef("pk")))
    order = Case(
        When(Q(status=Status.PLAYING) & awaited, then=0),
        When(status__in=UNFINISHED, then=1),
        default=2,
    )
    tables = Table.objects.filter(pk__in=mine).order_by(order, "-created_at", "pk")
    return _page(tables, offset, limit)


def _page(tables: QuerySet[Table], offset: int, limit: int) -> list[TableState]:
    # An extra game may have been taken off the site.
    tables = tables.filter(game__in=catalog.LISTINGS)
    return storage.load_many(list(tables.values_list("pk", flat=True)[offset : offset + limit]))
