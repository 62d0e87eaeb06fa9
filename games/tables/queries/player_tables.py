"""Finds the tables that one player has a part in, without loading their games."""

from django.db.models import F, Q, QuerySet
from django.db.models.expressions import CombinedExpression

from games import catalog
from games.tables.models import UNFINISHED, Seat, Status, Table


def awaited_seats(player_id: int) -> QuerySet[Seat]:
    """The seats that this player controls and that have a prompt.

    It ignores seats that they only own, since whether a seat is awaited can be a secret.
    """
    own_bit = CombinedExpression(F("table__awaited"), F.BITRIGHTSHIFT, F("number")).bitand(1)
    return Seat.objects.filter(controller=player_id).alias(bit=own_bit).filter(bit=1)


def awaiting(player_id: int) -> QuerySet[Table]:
    """The tables at which it is this player's turn, oldest first.

    One is left out if a queued or forced move is about to be played for them.
    """
    seats = awaited_seats(player_id).filter(table__status=Status.PLAYING)
    tables = Table.objects.filter(pk__in=seats.exclude(plan__has_key="at").values("table"))
    return tables.filter(game__in=catalog.LISTINGS).order_by("created_at", "pk")


def with_seat_transferred(player_id: int) -> QuerySet[Table]:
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
