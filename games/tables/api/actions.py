"""Routes that act at a table: joining, starting, moving, pausing and resigning."""

from django.http import HttpResponse
from django.urls import reverse
from ninja import Router

from games.common import links
from games.common.api.auth import Request
from games.common.db_threads import run_serialized
from games.tables import metrics
from games.tables.api import schemas
from games.tables.api.helpers import change_and_answer, table_response
from games.tables.commands import moves, pausing, seating, setup, substitutes, unseating
from games.tables.domain import inputs
from games.tables.models import Status
from games.tables.services.rematch import rematch

router = Router(tags=["Playing"], by_alias=True)

_NO_ENTROPY, _OPEN_ENDED_PAUSE = inputs.Entropy(), inputs.Pause()


@router.post("/tables/{id}/join", response=schemas.TABLE_RESPONSES)
async def join(request: Request, id: str, body: inputs.Entropy = _NO_ENTROPY) -> HttpResponse:
    """Takes the lowest free seat. Joining again returns your seat, from a stand-in too."""
    return await change_and_answer(request, id, substitutes.join_or_return, body.entropy or "")


@router.post("/tables/{id}/bots", response=schemas.TABLE_RESPONSES)
async def add_bot(request: Request, id: str, body: inputs.NewBot) -> HttpResponse:
    """The host seats one bot in the lowest free seat."""
    return await change_and_answer(request, id, seating.add_bot, body.level)


@router.delete("/tables/{id}/seats/{seat}", response=schemas.TABLE_RESPONSES)
async def free_seat(request: Request, id: str, seat: int) -> HttpResponse:
    """The host frees the seat of a bot, or of a person, who is told, before the start."""
    return await change_and_answer(request, id, unseating.remove, seat)


@router.post("/tables/{id}/invitations", response=schemas.TABLE_RESPONSES)
async def invite(request: Request, id: str, body: inputs.Invitee) -> HttpResponse:
    """The host admits a member, who is told in the lobby and at their confirmed address."""
    link = links.absolute_url(request, reverse("table", args=[id]))
    return await change_and_answer(request, id, seating.invite, body.name, link)


@router.post("/tables/{id}/start", response=schemas.TABLE_RESPONSES)
async def start(request: Request, id: str, body: inputs.Entropy = _NO_ENTROPY) -> HttpResponse:
    """Starts the game. For the host, when every seat is taken.

    A room starts with whoever is there, if enough are.
    """
    return await change_and_answer(request, id, setup.start, body.entropy or "")


@router.post("/tables/{id}/actions", response=schemas.TABLE_RESPONSES)
async def move(request: Request, id: str, body: inputs.Action) -> HttpResponse:
    """Answers a prompt. Sending an accepted `id` again changes nothing, so a retry is safe."""
    with metrics.MOVE_SECONDS.time():
        return await change_and_answer(request, id, moves.move, body)


@router.post("/tables/{id}/pause", response=schemas.TABLE_RESPONSES)
async def pause(request: Request, id: str, body: inputs.Pause = _OPEN_ENDED_PAUSE) -> HttpResponse:
    """Asks to pause the game.

    It takes effect when most of the people seated have asked, or the host of an unrated table.
    """
    return await change_and_answer(request, id, pausing.pause_until, body.until)


@router.post("/tables/{id}/resume", response=schemas.TABLE_RESPONSES)
async def resume(request: Request, id: str) -> HttpResponse:
    """Asks to resume, which is agreed as a pause is. After seven days, any one player suffices."""
    return await change_and_answer(request, id, pausing.vote_for, Status.PLAYING)


@router.post("/tables/{id}/advance", response=schemas.TABLE_RESPONSES)
async def advance(request: Request, id: str) -> HttpResponse:
    """The host of an untimed table ends a phase as its timer would. Everyone is told."""
    return await change_and_answer(request, id, moves.advance)


@router.post("/tables/{id}/resign", response=schemas.TABLE_RESPONSES)
async def resign(request: Request, id: str) -> HttpResponse:
    """Leaves the game: a bot plays on, and you rank last. Before the start it frees the seat."""
    return await change_and_answer(request, id, moves.resign)


@router.post("/tables/{id}/speed", response=schemas.TABLE_RESPONSES)
async def set_bot_speed(request: Request, id: str, body: inputs.BotSpeed) -> HttpResponse:
    """The host of a game against bots alone sets how long they wait."""
    return await change_and_answer(request, id, moves.set_bot_speed, body.speed)


@router.post("/tables/{id}/skip", response=schemas.TABLE_RESPONSES)
async def skip_to_end(request: Request, id: str) -> HttpResponse:
    """Someone who is out of a game against bots alone has it played to the end at once."""
    return await change_and_answer(request, id, moves.skip_to_end)


@router.post("/tables/{id}/rematch", response=schemas.TABLE_RESPONSES)
async def play_again(request: Request, id: str) -> HttpResponse:
    """Opens or joins the table that follows a finished one, and answers with that table."""
    table = await run_serialized(rematch, id, request.auth)
    return await table_response(request, table)
