"""Routes that change nothing."""

from collections.abc import Callable
from functools import partial

from django.http import HttpResponse

from games.engine.record import Record
from games.tables import chat, history, lists
from games.tables.api import outputs
from games.tables.api.auth import Request
from games.tables.api.calls import read_table
from games.tables.api.responses import answer, page
from games.tables.api.router import router
from games.tables.inputs import Count
from games.tables.showing import show_table
from games.tables.state import TableState
from games.tables.threads import in_thread

_TABLES_A_PAGE = 50
_EVENTS_A_PAGE = 2000
_MESSAGES_A_PAGE = 500


async def _tables_page(
    request: Request, fetch: Callable[[int, int], list[TableState]], offset: int
) -> HttpResponse:
    tables = await in_thread(fetch, offset, _TABLES_A_PAGE + 1)
    listed = tables[:_TABLES_A_PAGE]
    items = await in_thread(lambda: [show_table(table, request.auth.id) for table in listed])
    more = len(tables) > len(items)
    return page(request, items, f"offset={offset + len(items)}" if more else None)


@router.get("/tables", response=outputs.or_refusal(outputs.Tables))
async def public_tables(request: Request, offset: Count = 0) -> HttpResponse:
    """The public tables that have not ended, the open ones first."""
    return await _tables_page(request, lists.public_tables, offset)


@router.get("/me/tables", response=outputs.or_refusal(outputs.Tables))
async def my_tables(request: Request, offset: Count = 0) -> HttpResponse:
    """The tables that you sit at, host or are invited to, those awaiting you first."""
    return await _tables_page(request, partial(lists.tables_of, request.auth.id), offset)


@router.get("/tables/{id}", response=outputs.A_TABLE)
async def get_table(request: Request, id: str) -> HttpResponse:
    """The table as you may see it."""
    return answer(await read_table(request, id, partial(show_table, player_id=request.auth.id)))


@router.get("/tables/{id}/events", response=outputs.or_refusal(outputs.Events))
async def events(request: Request, id: str, after: Count = 0) -> HttpResponse:
    """Your events numbered above `after`. Each viewer's are numbered 1, 2, 3."""
    found = await read_table(
        request, id, lambda table: history.events_after(table, table.viewer(request.auth.id), after)
    )
    items = found[:_EVENTS_A_PAGE]
    return page(request, items, f"after={items[-1]['n']}" if len(found) > len(items) else None)


@router.get("/tables/{id}/messages", response=outputs.or_refusal(outputs.Messages))
async def messages(request: Request, id: str, after: str | None = None) -> HttpResponse:
    """The chat lines that you may read, oldest first. `after` is a message's id."""
    found = await read_table(
        request,
        id,
        lambda table: history.lines_after(table, request.auth.id, after, _MESSAGES_A_PAGE + 1),
    )
    items = [chat.line_json(line) for line in found[:_MESSAGES_A_PAGE]]
    return page(request, items, f"after={items[-1]['id']}" if len(found) > len(items) else None)


@router.get("/tables/{id}/scorepad", response=outputs.or_refusal(outputs.Scorepad))
async def scorepad(request: Request, id: str) -> HttpResponse:
    """The finished rounds."""
    return answer(await read_table(request, id, history.scorepad))


@router.get("/tables/{id}/record", response=outputs.or_refusal(Record))
async def record(request: Request, id: str) -> HttpResponse:
    """Everything, once the game has ended. `spyhub verify` checks it."""
    return answer(await read_table(request, id, history.game_record))
