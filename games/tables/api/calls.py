"""How a route reads or changes a table on its caller's behalf."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from django.http import HttpResponse

from games.engine.values import Json
from games.tables import history
from games.tables.api.auth import Request
from games.tables.api.responses import answer
from games.tables.change import Change
from games.tables.showing import show_table
from games.tables.state import Person, TableState
from games.tables.threads import in_thread, in_turn
from games.tables.writer import change_table_as, pausing_on_fault

P = ParamSpec("P")
T = TypeVar("T")


async def read_table(request: Request, table_id: str, read: Callable[[TableState], T]) -> T:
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
    def change_and_show(table_id: str) -> Json:
        change = change_table_as(table_id, request.auth, command, *args, **kwargs)
        return show_table(change.table, request.auth.id)

    return answer(await in_turn(change_and_show, table_id))
