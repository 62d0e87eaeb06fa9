"""Routes for a seat's private notes and marks."""

from functools import partial

from django.http import HttpResponse
from ninja import Router

from games.common.api.auth import Request
from games.common.api.responses import answer, page
from games.common.api.schemas import or_refusal
from games.tables.api import schemas
from games.tables.api.helpers import read_table
from games.tables.domain import inputs
from games.tables.services import marks, notes

router = Router(tags=["Notes and marks"], by_alias=True)


@router.get("/tables/{id}/marks", response=or_refusal(schemas.Marks))
async def own_marks(request: Request, id: str) -> HttpResponse:
    """Your private marks, by square."""
    return answer(await read_table(request, id, partial(marks.marks_of, person=request.auth)))


@router.patch("/tables/{id}/marks", response=or_refusal(schemas.Marks))
async def change_marks(request: Request, id: str, body: inputs.MarkChanges) -> HttpResponse:
    """Sets the marks that are named, erases those that are null, and answers with them all."""
    change = partial(marks.change_marks, person=request.auth, changes=body.marks)
    return answer(await read_table(request, id, change))


@router.get("/tables/{id}/notes", response=or_refusal(schemas.Notes))
async def own_notes(request: Request, id: str) -> HttpResponse:
    """Your private notes on the other seats."""
    found = await read_table(request, id, lambda table: notes.notes_of(table, request.auth))
    return page(request, found, None)


@router.put("/tables/{id}/notes/{seat}", response=or_refusal(schemas.Note))
async def write_note(request: Request, id: str, seat: int, body: inputs.NoteText) -> HttpResponse:
    """Replaces your private note on a seat."""
    write = partial(notes.write_note, person=request.auth, about=seat, text=body.text)
    return answer(await read_table(request, id, write))
