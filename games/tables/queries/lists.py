"""The lists in the lobby."""

from django.db.models import Case, Exists, F, OuterRef, Q, QuerySet, When
from django.db.models.expressions import CombinedExpression

from games import catalog
from games.tables import storage
from games.tables.domain.state import TableState
from games.tables.models import UNFINISHED, Invitation, Seat, Status, Table, Visibility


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
    awaited = Exists(_awaited_seats(player_id).filter(table=OuterRef("pk")))
    order = Case(
        When(Q(status=Status.PLAYING) & awaited, then=0),
        When(status__in=UNFINISHED, then=1),
        default=2,
    )
    tables = Table.objects.filter(pk__in=mine).order_by(order, "-created_at", "pk")
    return _page(tables, offset, limit)


def _awaited_seats(player_id: int) -> QuerySet[Seat]:
    """The seats that this player controls and that have a prompt.

    It ignores seats that they only own, since whether a seat is awaited can be a secret.
    """
    own_bit = CombinedExpression(F("table__awaited"), F.BITRIGHTSHIFT, F("number")).bitand(1)
    return Seat.objects.filter(controller=player_id).alias(bit=own_bit).filter(bit=1)


def awaiting(player_id: int) -> QuerySet[Table]:
    """The tables at which it is this player's turn, oldest first.

    One is left out if a queued or forced move is about to be played for them.
    """
    seats = _awaited_seats(player_id).filter(table__status=Status.PLAYING)
    tables = Table.objects.filter(pk__in=seats.exclude(plan__has_key="at").values("table"))
    return tables.filter(game__in=catalog.LISTINGS).order_by("created_at", "pk")


def taken_from(player_id: int) -> QuerySet[Table]:
    """The running games in which this player's seat has been transferred to someone else."""
    seats = Seat.objects.filter(owner=player_id, transfer_count__gt=0).exclude(controller=player_id)
    return Table.objects.filter(pk__in=seats.values("table"), ended_at=None)


def ids_of_tables_with(player_id: int, *, unfinished: bool = False) -> list[str]:
    """The ids of the tables that a player hosts or sits at.

    They are sorted, so that locking them in turn cannot deadlock.
    """
    seats = Seat.objects.filter(Q(owner=player_id) | Q(controller=player_id))
    hosted = Table.objects.filter(host=player_id)
    tables = Table.objects.filter(pk__in=seats.values("table").union(hosted.values("pk")))
    tables = tables.filter(status__in=UNFINISHED) if unfinished else tables
    known = tables.filter(game__in=catalog.LISTINGS)
    return list(known.order_by("pk").values_list("pk", flat=True))


def _page(tables: QuerySet[Table], offset: int, limit: int) -> list[TableState]:
    # An extra game may have been taken off the site.
    tables = tables.filter(game__in=catalog.LISTINGS)
    return storage.load_many(list(tables.values_list("pk", flat=True)[offset : offset + limit]))
