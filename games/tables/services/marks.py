"""Private marks on a game's squares, such as a logic sheet's. They change nothing at the table."""

from collections.abc import Mapping

from django.db import transaction

from games.common.person import Person
from games.engine.refusals import Invalid
from games.engine.text import phrase as _
from games.engine.values import Json
from games.tables.domain.inputs import MOST_MARKS
from games.tables.domain.state import TableState
from games.tables.models import Mark


def marks_of(table: TableState, person: Person) -> Json:
    marks = Mark.objects.filter(table=table.id, seat=table.require_seat(person).number)
    return {"marks": dict(marks.order_by("square").values_list("square", "sign"))}


@transaction.atomic
def change_marks(table: TableState, person: Person, changes: Mapping[str, str | None]) -> Json:
    """Sets the given marks, erases those that are None, and returns all of the seat's.

    It writes square by square, so that two devices never undo each other's marks.
    """
    seat = table.require_seat(person).number
    # Seats can still be renumbered or change hands while the table is open.
    table.require_started()
    erased = [square for square, sign in changes.items() if sign is None]
    Mark.objects.filter(table=table.id, seat=seat, square__in=erased).delete()
    Mark.objects.bulk_create(
        [
            Mark(table_id=table.id, seat=seat, square=square, sign=sign)
            for square, sign in sorted(changes.items())
            if sign is not None
        ],
        update_conflicts=True,
        unique_fields=["table", "seat", "square"],
        update_fields=["sign"],
    )
    shown = marks_of(table, person)
    if len(shown["marks"]) > MOST_MARKS:
        raise Invalid("too_many_marks", _("A seat keeps at most %(most)s marks.", most=MOST_MARKS))
    return shown
