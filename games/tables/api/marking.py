"""Routes for a seat's private marks."""

from functools import partial

from django.http import HttpResponse

from games.tables import inputs, marks
from games.tables.api import outputs
from games.tables.api.auth import Request
from games.tables.api.reading import read_table
from games.tables.api.responses import answer
from games.tables.api.router import router


@router.get("/tables/{id}/marks", response=outputs.or_refusal(outputs.Marks))
async def own_marks(request: Request, id: str) -> HttpResponse:
    """Your private marks, by square."""
    return answer(await read_table(request, id, partial(marks.marks_of, person=request.auth)))


@router.patch("/tables/{id}/marks", response=outputs.or_refusal(outputs.Marks))
async def change_marks(request: Request, id: str, body: inputs.MarkChanges) -> HttpResponse:
    """Sets the marks that are named, erases those that are null, and answers with them all."""
    change = partial(marks.change_marks, person=request.auth, changes=body.marks)
    return answer(await read_table(request, id, change))
