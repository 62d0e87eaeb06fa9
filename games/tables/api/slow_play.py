"""Routes for slow games: turns due, clock votes, queued moves, drafts and stand-in bots."""

from django.http import HttpResponse
from ninja import Router

from games.common.api.auth import Request
from games.common.api.responses import page
from games.common.api.schemas import or_refusal
from games.common.db_threads import in_thread
from games.tables.api import schemas
from games.tables.api.helpers import change_and_answer
from games.tables.commands import clock_votes, drafts, queued_moves, substitutes
from games.tables.domain import inputs
from games.tables.queries import player_tables

router = Router(tags=["Slow games"], by_alias=True)


@router.get("/me/turns", response=or_refusal(schemas.Turns))
async def my_turns(request: Request) -> HttpResponse:
    """The tables that await you, by id and game alone. The oldest is first."""
    found = await in_thread(
        lambda: list(player_tables.awaiting(request.auth.id).values("id", "game")[:100])
    )
    return page(request, [dict(row) for row in found], None)


@router.post("/tables/{id}/clock", response=schemas.TABLE_RESPONSES)
async def ask_for_clock(request: Request, id: str, body: inputs.ClockWish) -> HttpResponse:
    """Asks to change the clock. Null withdraws your request.

    A live table becomes `slow` when most have asked. Any other change takes everyone.
    """
    return await change_and_answer(request, id, clock_votes.vote_for_clock, body.clock)


@router.put("/tables/{id}/queue", response=schemas.TABLE_RESPONSES)
async def queue_move(request: Request, id: str, body: inputs.QueuedMove) -> HttpResponse:
    """Answers the table's `coming` prompt. It is played at your turn, if it is legal then."""
    return await change_and_answer(request, id, queued_moves.queue, body.prompt, body.choice)


@router.delete("/tables/{id}/queue", response=schemas.TABLE_RESPONSES)
async def unqueue_move(request: Request, id: str) -> HttpResponse:
    """Takes back your queued move."""
    return await change_and_answer(request, id, queued_moves.unqueue)


@router.put("/tables/{id}/drafts", response=schemas.TABLE_RESPONSES)
async def save_drafts(request: Request, id: str, body: inputs.Drafts) -> HttpResponse:
    """Replaces your draft answers to a set-up. They are played if your time runs out."""
    return await change_and_answer(request, id, drafts.save, body.drafts)


@router.put("/tables/{id}/forced", response=schemas.TABLE_RESPONSES)
async def play_forced_moves(request: Request, id: str, body: inputs.ForcedMoves) -> HttpResponse:
    """Whether a move with only one choice is played for you, after a natural delay."""
    return await change_and_answer(request, id, queued_moves.set_plays_forced, body.play)


@router.post("/tables/{id}/lend", response=schemas.TABLE_RESPONSES)
async def lend_seat(request: Request, id: str) -> HttpResponse:
    """A bot plays your seat, openly, until you join again."""
    return await change_and_answer(request, id, substitutes.lend)
