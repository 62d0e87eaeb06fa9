"""Routes for a table's chat."""

from django.http import HttpResponse
from ninja import Router

from games.common.api.auth import Request
from games.common.api.responses import answer, page
from games.common.api.schemas import or_refusal
from games.common.db_threads import run_serialized
from games.tables.api import schemas
from games.tables.api.helpers import read_table
from games.tables.commands import chat
from games.tables.domain import inputs
from games.tables.queries import history, serializers
from games.tables.services.writer import change_table_as

router = Router(tags=["Chat"], by_alias=True)

_PAGE_SIZE = 500


@router.get("/tables/{id}/messages", response=or_refusal(schemas.Messages))
async def messages(request: Request, id: str, after: str | None = None) -> HttpResponse:
    """The chat lines that you may read, oldest first. `after` is a message's id."""
    found = await read_table(
        request,
        id,
        lambda table: history.lines_after(table, request.auth.id, after, _PAGE_SIZE + 1),
    )
    items = [serializers.line_json(line) for line in found[:_PAGE_SIZE]]
    return page(request, items, f"after={items[-1]['id']}" if len(found) > len(items) else None)


@router.post("/tables/{id}/messages", response=or_refusal(schemas.Message, 201))
async def say(request: Request, id: str, body: inputs.NewMessage) -> HttpResponse:
    """Sends a chat message, to the channel that the server picks.

    Players hear spectators only once the game has ended.
    """
    change = await run_serialized(change_table_as, id, request.auth, chat.say, body.text)
    return answer(serializers.line_json(change.lines[0]), 201)
