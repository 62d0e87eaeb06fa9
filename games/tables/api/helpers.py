"""How a route reads or changes a table on its caller's behalf."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from django.http import HttpResponse

from games.common.api.auth import Request
from games.common.api.responses import answer
from games.common.db_threads import in_thread, run_serialized
from games.common.person import Person
from games.engine.values import Json
from games.tables.domain.change import Change
from games.tables.domain.state import TableState
from games.tables.queries import history
from games.tables.services.faults import show_table
from games.tables.services.writer import change_table_as, pausing_on_fault

P = ParamSpec("P")
T = TypeVar("T")


async def read_table(request: Request, table_id: str, read: Callable[[TableState], T]) -> T:
    """Loads a table that the caller may see, and calls `read` with it on a database thread."""

    def load_and_read() -> T:
        with pausing_on_fault(table_id):
            return read(history.load_for(table_id, request.auth.id))

    return await in_thread(load_and_read)


async def change_and_answer(
    request: Request,
    table_id: str,
    command: Callable[Concatenate[Change, Person, P], None],
    *args: P.args,
    **kwargs: P.kwargs,
) -> HttpResponse:
    """Runs a command as the caller, and answers with the table after the change."""

    def change_and_show(table_id: str) -> Json:
        change = change_table_as(table_id, request.auth, command, *args, **kwargs)
        return show_table(change.table, request.auth.id)

    return answer(await run_serialized(change_and_show, table_id))


async def table_response(request: Request, table: TableState, status: int = 200) -> HttpResponse:
    """Answers with a table, as the caller may see it."""
    return answer(await in_thread(show_table, table, request.auth.id), status)
