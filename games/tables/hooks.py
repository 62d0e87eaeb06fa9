"""How the packages above `tables` take part, without its knowing them."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from games.engine.values import Json
from games.tables.state import Person, TableState

if TYPE_CHECKING:
    from games.tables.change import Change, NewJob

# Each gives the jobs that a change calls for. They run for every move, so they make no query.
followers: list[Callable[["Change"], list["NewJob"]]] = []
# Each raises a Refusal if the person may not sit at the table.
seat_checks: list[Callable[[TableState, Person], None]] = []
# Each gives the options that a table must have, or raises a Refusal if it may not be opened.
option_fixers: list[Callable[[TableState], Json]] = []
# The kinds of job that follow a result, each with a test of whether a table calls for it.
result_jobs: dict[str, Callable[[TableState], bool]] = {}


def check_seat(table: TableState, person: Person) -> None:
    for check in seat_checks:
        check(table, person)


def fixed_options(table: TableState) -> Json:
    return {name: value for fixer in option_fixers for name, value in fixer(table).items()}


def jobs_after(table: TableState) -> list[str]:
    return [kind for kind, calls_for_it in result_jobs.items() if calls_for_it(table)]
