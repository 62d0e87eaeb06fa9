"""Routes for games that last: clocks, plans and stand-ins."""

from django.http import HttpResponse

from games.tables import inputs, lists
from games.tables.api import outputs
from games.tables.api.auth import Request
from games.tables.api.calls import change_and_answer
from games.tables.api.responses import page
from games.tables.api.router import router
from games.tables.commands import adjourning, planning, standing_in
from games.tables.threads import in_thread


@router.get("/me/turns", response=outputs.or_refusal(outputs.Turns))
async def my_turns(request: Request) -> HttpResponse:
    """The tables that await you, by id and game alone. The oldest is first."""
    found = await in_thread(
        lambda: list(lists.awaiting(request.auth.id).values("id", "game")[:100])
    )
    return page(request, [dict(row) for row in found], None)


@router.post("/tables/{id}/clock", response=outputs.A_TABLE)
async def ask_for_clock(request: Request, id: str, body: inputs.ClockWish) -> HttpResponse:
    """At a live table most must ask for `slow`. Otherwise it takes all. Null withdraws it."""
    return await change_and_answer(request, id, adjourning.ask_for_clock, body.clock)


@router.put("/tables/{id}/queue", response=outputs.A_TABLE)
async def queue_move(request: Request, id: str, body: inputs.QueuedMove) -> HttpResponse:
    """Answers the table's `coming` prompt. It is played at your turn, if it is legal then."""
    return await change_and_answer(request, id, planning.queue, body.prompt, body.choice)


@router.delete("/tables/{id}/queue", response=outputs.A_TABLE)
async def unqueue_move(request: Request, id: str) -> HttpResponse:
    """Takes back your queued move."""
    return await change_and_answer(request, id, planning.unqueue)


@router.put("/tables/{id}/forced", response=outputs.A_TABLE)
async def play_forced_moves(request: Request, id: str, body: inputs.ForcedMoves) -> HttpResponse:
    """Whether a move with only one choice is played for you, after a natural delay."""
    return await change_and_answer(request, id, planning.set_plays_forced, body.play)


@router.post("/tables/{id}/lend", response=outputs.A_TABLE)
async def lend_seat(request: Request, id: str) -> HttpResponse:
    """A bot plays your seat, openly, until you join again."""
    return await change_and_answer(request, id, standing_in.lend)
