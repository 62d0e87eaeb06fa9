"""The job that plays the bots' seats. A bot chooses its move before the table is locked."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import partial
from random import Random
from threading import Lock

from django.db import DatabaseError, InterfaceError
from django.utils import timezone
from django.utils.translation import gettext

from accounts.preferences.languages import language_of
from games.bots.base import Sight
from games.common.bot_pool import BOT_PROCESSES, BotProcessLost, run_in_bot_pool
from games.engine.faults import GameFault
from games.engine.refusals import Conflict, TooSoon, Unavailable
from games.engine.steps import Move
from games.engine.text import phrase as _
from games.engine.values import Prompt
from games.jobs.kinds import JobKind, Queue
from games.jobs.models import Job
from games.tables import storage
from games.tables.commands import chat
from games.tables.domain import clocks
from games.tables.domain.change import BOTS, Change
from games.tables.domain.state import SeatState, TableState
from games.tables.models import Status
from games.tables.queries import history
from games.tables.services.writer import change_table, pause_on_error

_turns_in_pool: set[tuple[str, str]] = set()
_turns_in_pool_lock = Lock()


class _PoolBusy(Exception):
    """The bot pool has no room for this turn, which is left to a later run."""


def _play_due_turns(job: Job) -> datetime | None:
    """Makes every bot's move that is due, and returns when the next will be."""
    try:
        return _play_each(storage.load(job.scope))
    except GameFault as fault:
        pause_on_error(job.scope, fault)
        return None


def _play_each(table: TableState) -> datetime | None:
    for number in [seat.number for seat in table.seats if seat.bot_plays]:
        # A seat may have several questions at once. Those that follow wait for the next run.
        for _question in table.match.prompts(number):
            seat = table.seats[number]
            if prompt := _due_prompt(table, seat):
                table = _play(table, seat, prompt)
    return table.bots_due_at


def _play(table: TableState, seat: SeatState, prompt: Prompt) -> TableState:
    try:
        answer = partial(_make_move, seat.number, prompt.key, *_choose(table, seat, prompt))
        return change_table(table.id, answer, optimistic=True).table
    except _PoolBusy:
        return table
    except (Conflict, TooSoon, Unavailable):  # the game has moved on, or been paused
        pass
    except (DatabaseError, InterfaceError, BotProcessLost):
        raise
    except Exception as error:
        pause_on_error(table.id, error)
    return storage.load(table.id)


def _due_prompt(table: TableState, seat: SeatState) -> Prompt | None:
    if table.status != Status.PLAYING:
        return None
    now = table.game_time(timezone.now())
    for prompt in clocks.bots_prompts(table.match, seat):
        due = table.bot_turns.get(clocks.bot_turn_key(seat.number, prompt))
        if due is not None and due <= now:
            return prompt
    return None


def _choose(
    table: TableState, seat: SeatState, prompt: Prompt
) -> tuple[tuple[str, ...], list[str | int]]:
    """The bot's choice, and what it says with it."""
    bot = table.bot_at(seat)
    forgotten = max(table.cursor(seat.number) - bot.memory_for(prompt), 0)
    events = history.events_after(table, seat.number, forgotten)
    people = tuple(each.number for each in table.people)
    sight = Sight(seat.number, table.match.view(seat.number), events, people)
    turn = clocks.bot_turn_key(seat.number, prompt)
    random = Random(table.chance.stream(f"bot-{turn}").below(1 << 64))
    if bot.ponders(prompt):
        with _reserve_bot_process(table.id, turn):
            choice = tuple(run_in_bot_pool(bot.choose, sight, prompt, random))
    else:
        choice = tuple(bot.choose(sight, prompt, random))
    remark = bot.remark(sight, prompt, choice, random) if bot.remark else None
    if not remark:
        return choice, []
    with language_of(table.host.id):
        return choice, remark.parts(gettext, len(table.seats))


@contextmanager
def _reserve_bot_process(table_id: str, turn: str) -> Iterator[None]:
    """Reserves a process of the bot pool for this turn, or raises `_PoolBusy`.

    Turns do not wait for one, or they would hold the threads that quick bots need.
    """
    with _turns_in_pool_lock:
        if (table_id, turn) in _turns_in_pool or len(_turns_in_pool) >= BOT_PROCESSES:
            raise _PoolBusy
        _turns_in_pool.add((table_id, turn))
    try:
        yield
    finally:
        with _turns_in_pool_lock:
            _turns_in_pool.remove((table_id, turn))


def _make_move(
    seat: int, key: str, choice: tuple[str, ...], remark: list[str | int], change: Change
) -> None:
    """The command that plays a bot's choice, and says its remark."""
    change.table.require_status(Status.PLAYING)
    if not change.table.seats[seat].bot_plays:
        raise Conflict("returned", _("The seat's player is back."))
    # A stand-in does not put words in the mouth of someone who will be back.
    if remark and not change.table.seats[seat].away:
        chat.say_as_bot(change, change.table.seats[seat], remark)
    change.take(Move(change.game_time, seat, key, choice))


BOT_JOB = JobKind(BOTS, Queue.BOTS, _play_due_turns)
