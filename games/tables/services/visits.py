"""Records who is visits at a slow table, and how far through its events they have seen."""

from collections.abc import Iterable
from datetime import timedelta

from django.utils import timezone

from games.tables.domain.state import TableState, place_of
from games.tables.models import Step, Visit

# A server records each visitor this often, so someone with no record for longer has gone.
RECORD_EVERY = timedelta(seconds=20)
GONE_AFTER = timedelta(seconds=30)


def record_visits(visits: Iterable[tuple[str, int, int]]) -> None:
    """Records visits as of now. Each is a table's id, a player's id and their cursor."""
    cursors = {(table_id, player_id): cursor for table_id, player_id, cursor in sorted(visits)}
    Visit.objects.bulk_create(
        [
            Visit(table_id=table_id, player_id=player_id, cursor=cursor, at=timezone.now())
            for (table_id, player_id), cursor in cursors.items()
        ],
        update_conflicts=True,
        unique_fields=["table", "player"],
        update_fields=["cursor", "at"],
    )


def last_visit(table_id: str, player_id: int) -> Visit | None:
    return Visit.objects.filter(table=table_id, player=player_id).first()


def is_present(visit: Visit | None) -> bool:
    return visit is not None and abs(timezone.now() - visit.at) < GONE_AFTER


def seen_up_to(table: TableState, player_id: int) -> int:
    """The number of the last event that a player has seen.

    It goes by their last visit or, since visits to live games are not recorded, their last move.
    """
    viewer, visit = table.viewer(player_id), last_visit(table.id, player_id)
    if viewer is None:
        return table.cursor(viewer)
    own = Step.objects.filter(table=table.id, seat=viewer, action_id__gt="")
    by_hand = own.exclude(action_id__startswith=Step.AUTOMATIC).order_by("-number")
    cursors = by_hand.values_list("cursors", flat=True).first()
    return int(max(visit.cursor if visit else 0, cursors[place_of(viewer)] if cursors else 0))
