"""The write path. Every change to a table, by a person, a bot or a timer, goes through here."""

from collections.abc import Callable
from functools import partial
from typing import Concatenate, ParamSpec

from django.db import transaction
from django.utils import timezone

from games.tables import aftermath, storage
from games.tables.change import Change
from games.tables.commands import absence
from games.tables.live import relay
from games.tables.state import Person, no_such_table
from games.tables.work import dispatch, heartbeat

P = ParamSpec("P")


def change_table(table_id: str, command: Callable[[Change], None]) -> Change:
    """Lock, expire what is overdue, run the command, save, commit, and only then tell anyone.

    An expiry commits on its own, so that it stands even if it makes the command too late.
    """
    while True:
        with transaction.atomic():
            change = Change(storage.load(table_id, lock=True), timezone.now())
            expired = _expire_one_timer(change)
            if not expired:
                command(change)
            if not change.is_empty:
                aftermath.follow(change)
                storage.save(change)
                transaction.on_commit(partial(_announce, change), robust=True)
        if not expired:
            return change


def change_table_as(
    table_id: str,
    person: Person,
    command: Callable[Concatenate[Change, Person, P], None],
    /,
    *args: P.args,
    **kwargs: P.kwargs,
) -> Change:
    def admitted(change: Change) -> None:
        if not change.table.admits(person.id):
            raise no_such_table()
        command(change, person, *args, **kwargs)

    return change_table(table_id, admitted)


def _expire_one_timer(change: Change) -> bool:
    table = change.table
    due_at = table.timer_due_at
    if due_at is None or due_at > change.now or not heartbeat.site_was_up_at(due_at):
        return False
    absence.expire(change, min(table.deadlines, key=table.deadlines.__getitem__))
    return True


def _announce(change: Change) -> None:
    relay.publish(change.news())
    for job in change.jobs():
        if job.due_at:
            dispatch.send_if_near(
                dispatch.Ticket(change.table.id, job.kind, job.subject, job.due_at)
            )
