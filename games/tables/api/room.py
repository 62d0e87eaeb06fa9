"""Routes for room mode."""

from django.http import HttpResponse
from django.urls import reverse
from ninja import Router

from games.common import links, throttling
from games.common.api.auth import Request
from games.common.api.responses import answer
from games.common.api.schemas import or_refusal
from games.common.db_threads import in_thread, run_serialized
from games.tables import rate_limits
from games.tables.api import schemas
from games.tables.api.helpers import read_table, table_response
from games.tables.domain import inputs
from games.tables.room import screens, seat_transfers

router = Router(tags=["Room mode"], by_alias=True)


@router.post("/tables/{id}/screens", response=schemas.TABLE_RESPONSES)
async def pair_screen(request: Request, id: str, body: inputs.ScreenCode) -> HttpResponse:
    """The host shows the table on the screen that displays this code, at `/tv`."""
    await in_thread(throttling.enforce, rate_limits.SCREEN_CODES, request.auth.id)
    return await table_response(
        request, await run_serialized(screens.pair, id, request.auth, body.code)
    )


@router.delete("/tables/{id}/screens", response=schemas.TABLE_RESPONSES)
async def unpair_screens(request: Request, id: str) -> HttpResponse:
    """The host takes the table off every screen."""
    return await table_response(request, await run_serialized(screens.unpair, id, request.auth))


@router.post("/tables/{id}/seats/{seat}/move", response=or_refusal(schemas.SeatMove))
async def move_seat(request: Request, id: str, seat: int) -> HttpResponse:
    """The host of an unrated room game gets a link that hands the seat to whoever opens it."""
    token = await read_table(
        request, id, lambda t: seat_transfers.make_offer(t, request.auth, seat)
    )
    link = links.absolute_url(request, reverse("take_seat", args=[token]))
    return answer({"link": link, "qr": links.qr_code(link)})
