"""A player's private notes on the others. They change nothing at the table."""

from games.common.person import Person
from games.engine.refusals import NotFound
from games.engine.text import phrase as _
from games.engine.values import Json
from games.tables.domain.state import TableState
from games.tables.models import Note


def notes_of(table: TableState, person: Person) -> list[Json]:
    notes = Note.objects.filter(table=table.id, seat=table.require_seat(person).number)
    return [{"seat": note.about, "text": note.text} for note in notes.order_by("about")]


def write_note(table: TableState, person: Person, about: int, text: str) -> Json:
    seat = table.require_seat(person)
    # Seats can still be renumbered or change hands while the table is open.
    table.require_started()
    if about not in range(table.seat_count):
        raise NotFound("not_found", _("There is no such seat."))
    Note.objects.update_or_create(
        table_id=table.id, seat=seat.number, about=about, defaults={"text": text}
    )
    return {"seat": about, "text": text}
