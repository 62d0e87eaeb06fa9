"""Routes that create, configure, list and read tables."""

from collections.abc import Callable
from functools import partial

from django.http import HttpResponse
from ninja import Router

from games.common.api.auth import Request
from games.common.api.responses import answer, page
from games.common.api.schemas import Count, or_refusal
from games.common.db_threads import in_thread
from games.engine.record import Record
from games.tables.api import schemas
from games.tables.api.helpers import change_and_answer, read_table, table_response
from games.tables.commands import setup
from games.tables.domain import inputs
from games.tables.domain.state import TableState
from games.tables.queries import history, lists
from games.tables.services import new_tables
from games.tables.services.faults import show_table

router = Router(tags=["Tables"], by_alias=True)

_TABLES_PER_PAGE = 50
_EVENTS_PER_PAGE = 2000


async def _tables_page(
    request: Request, fetch: Callable[[int, int], list[TableState]], offset: int
) -> HttpResponse:
    tables = await in_thread(fetch, offset, _TABLES_PER_PAGE + 1)
    listed = tables[:_TABLES_PER_PAGE]
    items = await in_thread(lambda: [show_table(table, request.auth.id) for table in listed])
    more = len(tables) > len(items)
    return page(request, items, f"offset={offset + len(items)}" if more else None)


@router.get("/tables", response=or_refusal(schemas.Tables))
async def public_tables(request: Request, offset: Count = 0) -> HttpResponse:
    """The public tables that have not ended, the open ones first."""
    return await _tables_page(request, lists.public_tables, offset)


@router.get("/me/tables", response=or_refusal(schemas.Tables))
async def my_tables(request: Request, offset: Count = 0) -> HttpResponse:
    """The tables that you sit at, host or are invited to, those awaiting you first."""
    return await _tables_page(request, partial(lists.tables_of, request.auth.id), offset)


@router.get("/tables/{id}", response=schemas.TABLE_RESPONSES)
async def get_table(request: Request, id: str) -> HttpResponse:
    """The table as you may see it."""
    return answer(await read_table(request, id, partial(show_table, player_id=request.auth.id)))


@router.get("/tables/{id}/events", response=or_refusal(schemas.Events))
async def events(request: Request, id: str, after: Count = 0) -> HttpResponse:
    """Your events numbered above `after`. Each viewer's are numbered 1, 2, 3."""
    found = await read_table(
        request, id, lambda table: history.events_after(table, table.viewer(request.auth.id), after)
    )
    items = found[:_EVENTS_PER_PAGE]
    return page(request, items, f"after={items[-1]['n']}" if len(found) > len(items) else None)


@router.get("/tables/{id}/scorepad", response=or_refusal(schemas.Scorepad))
async def scorepad(request: Request, id: str) -> HttpResponse:
    """The finished rounds."""
    return answer(await read_table(request, id, history.scorepad))


@router.get("/tables/{id}/record", response=or_refusal(Record))
async def record(request: Request, id: str) -> HttpResponse:
    """The game's full record, secrets included, once it has ended. `spyhub verify` checks it."""
    return answer(await read_table(request, id, history.game_record))


@router.post("/tables", response=or_refusal(schemas.Table, 201))
async def create_table(request: Request, body: inputs.NewTable) -> HttpResponse:
    """Opens a table. The creator hosts, in seat 0 or, with `sit: false`, unseated."""
    table = await in_thread(new_tables.create_table, request.auth, body)
    return await table_response(request, table, 201)


@router.patch("/tables/{id}", response=schemas.TABLE_RESPONSES)
async def change_settings(request: Request, id: str, body: inputs.TableSettings) -> HttpResponse:
    """Changes the table's settings. For the host, before the start.

    With fewer seats, the players move up to fill the gaps.
    """
    return await change_and_answer(request, id, setup.configure, body)
