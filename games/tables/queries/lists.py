"""The lists in the lobby."""

from django.db.models import Case, Exists, F, OuterRef, Q, QuerySet, When
from django.db.models.expressions import CombinedExpression

from games import catalog
from games.tables import storage
from games.tables.domain.state import TableState
from games.tables.models import UNFINISHED, Invitation, Seat, Status, Table, Visibility


def public_tables(offset: int, most: int) -> list[TableState]:
    """Those that can still be joined come first."""
    tables = Table.objects.filter(visibility=Visibility.PUBLIC, status__in=UNFINISHED, closed=False)
    order = Case(When(status=Status.OPEN, then=0), default=1)
    return _page(tables.order_by(order, "-created_at", "pk"), offset, most)


def tables_of(player_id: int, offset: int, most: int) -> list[TableState]:
    """Those awaiting the player come first. The order never depends on another seat's secret."""
    seats = Seat.objects.filter(Q(owner=player_id) | Q(controller=player_id))
    invitations = Invitation.objects.filter(player=player_id, table__status=Status.OPEN)
    hosted = Table.objects.filter(host=player_id).exclude(status=Status.ABANDONED)
    mine = seats.values("table").union(invitations.values("table"), hosted.values("pk"))
    awaited = Exists(_awaited_seats(player_id).filter(table=OuterRef("pk")))
    order = Case(
        When(Q(status=Status.PLAYING) & awaited, then=0),
        When(status__in=UNFINISHED, then=1),
        default=2,
    )
    tables = Table.objects.filter(pk__in=mine).order_by(order, "-created_at", "pk")
    return _page(tables, offset, most)


def _awaited_seats(player_id: int) -> QuerySet[Seat]:
    """Whether a seat is awaited can be a secret, which an owner gives up when it moves."""
    own_bit = CombinedExpression(F("table__awaited"), F.BITRIGHTSHIFT, F("number")).bitand(1)
    return Seat.objects.filter(controller=player_id).alias(bit=own_bit).filter(bit=1)


def awaiting(player_id: int) -> QuerySet[Table]:
    """The oldest come first. One whose move will be played is left out."""
    seats = _awaited_seats(player_id).filter(table__status=Status.PLAYING)
    tables = Table.objects.filter(pk__in=seats.exclude(plan__has_key="at").values("table"))
    return tables.filter(game__in=catalog.LISTINGS).order_by("created_at", "pk")


def taken_from(player_id: int) -> QuerySet[Table]:
    """Running games in which their seat is no longer theirs to see."""
    seats = Seat.objects.filter(owner=player_id, transfer_count__gt=0).exclude(controller=player_id)
    return Table.objects.filter(pk__in=seats.values("table"), ended_at=None)


def ids_of_tables_with(player_id: int, *, unfinished: bool = False) -> list[str]:
    """Those that they host or have a seat at, in one order, so that locking them is safe."""
    seats = Seat.objects.filter(Q(owner=player_id) | Q(controller=player_id))
    hosted = Table.objects.filter(host=player_id)
    tables = Table.objects.filter(pk__in=seats.values("table").union(hosted.values("pk")))
    tables = tables.filter(status__in=UNFINISHED) if unfinished else tables
    known = tables.filter(game__in=catalog.LISTINGS)
    return list(known.order_by("pk").values_list("pk", flat=True))


def _page(tables: QuerySet[Table], offset: int, most: int) -> list[TableState]:
    # An extra game may have been taken off the site.
    tables = tables.filter(game__in=catalog.LISTINGS)
    return storage.load_many(list(tables.values_list("pk", flat=True)[offset : offset + most]))
