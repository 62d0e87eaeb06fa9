"""Routes for room mode."""

from django.http import HttpResponse
from django.urls import reverse

from games.tables import addresses, inputs, limits
from games.tables.api import outputs
from games.tables.api.auth import Request
from games.tables.api.calls import change_and_answer, read_table
from games.tables.api.responses import answer
from games.tables.api.router import router
from games.tables.room import screens, seat_moves
from games.tables.threads import in_thread


@router.post("/tables/{id}/screens", response=outputs.A_TABLE)
async def pair_screen(request: Request, id: str, body: inputs.ScreenCode) -> HttpResponse:
    """The host shows the table on the screen that displays this code, at `/tv`."""
    await in_thread(limits.enforce, limits.SCREEN_CODES, request.auth.id)
    return await change_and_answer(request, id, screens.pair, body.code)


@router.delete("/tables/{id}/screens", response=outputs.A_TABLE)
async def unpair_screens(request: Request, id: str) -> HttpResponse:
    """The host takes the table off every screen."""
    return await change_and_answer(request, id, screens.unpair)


@router.post("/tables/{id}/seats/{seat}/move", response=outputs.or_refusal(outputs.SeatMove))
async def move_seat(request: Request, id: str, seat: int) -> HttpResponse:
    """The host of an unrated room game gets a link that hands the seat to whoever opens it."""
    token = await read_table(request, id, lambda t: seat_moves.make_offer(t, request.auth, seat))
    link = addresses.link_to(request, reverse("take_seat", args=[token]))
    return answer({"link": link, "qr": addresses.qr_code(link)})
