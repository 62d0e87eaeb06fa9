"""The write path. Every change to a table, by a person, a bot or a timer, goes through here."""

import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from functools import partial
from typing import Concatenate, ParamSpec

from django.db import IntegrityError, connection, transaction
from django.utils import timezone

from games.common.person import Person
from games.engine.faults import GameFault
from games.engine.refusals import Refusal, Unavailable
from games.engine.text import phrase as _
from games.jobs import dispatch, failures
from games.tables import storage
from games.tables.commands import after_change, timeouts
from games.tables.domain.change import FAULT, Change, NewJob
from games.tables.domain.state import TableState, no_such_table
from games.tables.models import Status
from games.tables.services import heartbeat, pubsub

P = ParamSpec("P")
Command = Callable[[Change], None]
logger = logging.getLogger(__name__)


def change_table(table_id: str, command: Command, *, optimistic: bool = False) -> Change:
    """Expires what is overdue, runs the command, saves, commits, and only then tells anyone.

    An `optimistic` command touches nothing but its Change. It is first tried on the table as this
    process last saw it, with no lock, and saved only if nobody has changed the table since.
    """
    with pausing_on_fault(table_id):
        return (optimistic and _without_lock(table_id, command)) or _with_lock(table_id, command)


def change_each_table(table_ids: Iterable[str], command: Command) -> None:
    """Runs a command at many tables. One whose game has a fault is paused and passed over."""
    for table_id in table_ids:
        try:
            _with_lock(table_id, command)
        except GameFault as fault:
            pause_on_error(table_id, fault)


def change_table_as(
    table_id: str,
    person: Person,
    command: Callable[Concatenate[Change, Person, P], None],
    /,
    *args: P.args,
    **kwargs: P.kwargs,
) -> Change:
    """Runs a person's command at a table, unless the table is private and hidden from them."""

    def admitted(change: Change) -> None:
        if not change.table.admits(person.id):
            raise no_such_table()
        command(change, person, *args, **kwargs)

    return change_table(table_id, admitted, optimistic=getattr(command, "optimistic", False))


@contextmanager
def locked_table(table_id: str, person: Person) -> Iterator[TableState]:
    """Locks a table that this person may see, for a service that writes other rows with it."""
    with pausing_on_fault(table_id), transaction.atomic():
        if not (table := storage.load(table_id, lock=True)).admits(person.id):
            raise no_such_table()
        yield table


def _without_lock(table_id: str, command: Command) -> Change | None:
    """Tries the command on the cached table. Returns None if it must be tried under the lock."""
    known = storage.cached(table_id)
    if known is None or connection.in_atomic_block:
        return None
    with suppress(Refusal, storage.VersionConflict, IntegrityError):
        change, expired = _draft(known, command, locked=False)
        if not change.is_empty:
            _announce(change, storage.save(change))
            return change if _is_done(command, change, expired) else None
    return None


def _with_lock(table_id: str, command: Command) -> Change:
    while True:
        with transaction.atomic():
            change, expired = _draft(storage.load(table_id, lock=True), command, locked=True)
            if not change.is_empty:
                jobs = storage.save(change)
                transaction.on_commit(partial(_announce, change, jobs), robust=True)
        if _is_done(command, change, expired):
            return change


def _is_done(command: Command, change: Change, expired: bool) -> bool:
    """Whether the command has had its run. If an expiry took its place, it is tried again."""
    return not expired or (command is only_expire and not _is_overdue(change.table, change.now))


def only_expire(change: Change) -> None:
    """Does nothing. It is a timer's command, since what is overdue expires before any command."""


def _is_overdue(table: TableState, now: datetime) -> bool:
    due_at = table.timer_due_at
    return due_at is not None and due_at <= now and heartbeat.site_was_up_at(due_at)


def _draft(table: TableState, command: Command, *, locked: bool) -> tuple[Change, bool]:
    """Drafts an overdue expiry if there is one, or else the command, and says if it was an expiry.

    An expiry is drafted alone, so that it stands even if it makes the command too late.
    """
    change = Change(table, timezone.now(), locked=locked)
    expired = _is_overdue(table, change.now)
    with connection.execute_wrapper(_refuse_writes):
        if expired:
            # In the rules' own order, since PostgreSQL does not keep the order of a JSON object.
            running = (timer.key for timer in table.match.timers() if timer.key in table.deadlines)
            timeouts.expire(change, min(running, key=table.deadlines.__getitem__))
        else:
            command(change)
        if not change.is_empty:
            after_change.apply(change)
        elif change.lines or change.follow_ups:
            raise RuntimeError("Chat lines and jobs are saved only after `change.update()`.")
    return change, expired


def _refuse_writes(execute: Callable[..., object], sql: str, *rest: object) -> object:
    """Fails any statement but a read, since a written row would outlast a discarded draft."""
    if not sql.startswith("SELECT"):
        raise RuntimeError("A command may only read. Write rows in a service, around the command.")
    return execute(sql, *rest)


def _announce(change: Change, jobs: list[NewJob]) -> None:
    """Passes a committed change to the cache, the sockets and the job queue."""
    storage.cache_table(change.table)
    pubsub.publish(change.as_update())
    for job in jobs:
        if job.due_at:
            dispatch.send_if_near(
                dispatch.Ticket((change.table.id,), job.kind, job.subject, job.due_at)
            )


@contextmanager
def pausing_on_fault(table_id: str) -> Iterator[None]:
    """If the table's game fails within the block, pauses and reports it, and refuses with 503."""
    try:
        yield
    except GameFault as fault:
        pause_on_error(table_id, fault)
        detail = _("This game has met a fault and is paused. The admins have been told.")
        raise Unavailable("set_aside", detail) from fault
    except Unavailable as refusal:
        # An inner block has paused it, in a transaction that has been rolled back since.
        if isinstance(refusal.__cause__, GameFault):
            pause_on_error(table_id, refusal.__cause__)
        raise


def pause_on_error(table_id: str, error: BaseException) -> None:
    """Pauses a game that has failed, and tells the admins. Resuming tries again.

    It runs none of the rules, which may be what failed. A game that is not running is only
    reported.
    """
    error = (isinstance(error, GameFault) and error.__cause__) or error
    with transaction.atomic():
        change = Change(table := storage.load(table_id, lock=True), timezone.now())
        is_new = failures.record(table_id, "step", error)
        if table.started and not (table.ended or table.faulty):
            paused_at = table.paused_at or change.now
            change.update(status=Status.PAUSED.value, paused_at=paused_at, faulty=True)
        elif is_new:
            change.update()
        else:
            return
        logger.error("The game at table %s has met a fault", table_id, exc_info=error)
        change.follow_ups.append(NewJob(FAULT, change.now))
        jobs = storage.save(change)
        transaction.on_commit(partial(_announce, change, jobs), robust=True)
