"""A change to a table while it is being drafted. Nothing here touches the database."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any, TypeVar

from games.engine.faults import game_code
from games.engine.match import Match
from games.engine.steps import Expiry, GameStep, LaterStep, Start
from games.engine.values import Event, Json
from games.tables.domain import clocks
from games.tables.domain.state import SeatState, TableState
from games.tables.domain.updates import ChatLine, TableUpdate, number_events
from games.tables.models import Status

CommandT = TypeVar("CommandT", bound=Callable[..., None])
# The kinds of job that a change schedules.
TIMER = "timer"
MODERATOR = "moderator"
BOTS = "bots"
PLANS = "plans"
FAULT = "fault"


@dataclass(frozen=True)
class NewStep:
    number: int
    step: GameStep
    action_id: str
    events: list[Json]
    cursors: list[int]


@dataclass(frozen=True)
class NewJob:
    """A job to write or, with no `due_at`, to drop. It replaces one of its kind and subject."""

    kind: str
    due_at: datetime | None
    subject: str = ""
    payload: Json = field(default_factory=dict)


def _span_of(moment: datetime) -> float:
    return moment.timestamp() // 5


def optimistic(command: CommandT) -> CommandT:
    """Marks a command that touches nothing but its Change, and so can be tried with no lock."""
    vars(command)["optimistic"] = True
    return command


class Change:
    """A draft of a table's next state, with the steps, chat lines and jobs to be saved with it."""

    def __init__(self, table: TableState, now: datetime, *, locked: bool = True) -> None:
        # Without the lock, the table may be out of date, and saving will then fail.
        self.locked = locked
        self.before = table
        self._table = table
        self.now = now
        self.steps: list[NewStep] = []
        self.lines: list[ChatLine] = []
        self.follow_ups: list[NewJob] = []

    @property
    def table(self) -> TableState:
        """The state so far. It is read-only, so that no edit can miss raising the version."""
        return self._table

    @property
    def is_empty(self) -> bool:
        """Whether there is nothing to save."""
        return self._table is self.before

    @property
    def finishes_game(self) -> bool:
        """Whether this change gives the game its result."""
        return self.table.status == Status.FINISHED != self.before.status

    @property
    def game_time(self) -> int:
        return self.table.game_time(self.now)

    def update(self, **fields: Any) -> None:
        """Sets fields of the table, and raises its version. An unknown field is an error."""
        self._table = self._table.changed(version=self.before.version + 1, **fields)

    def update_seat(self, seat: SeatState, **fields: Any) -> None:
        seats = self.table.seats
        self.update(
            seats=tuple(replace(s, **fields) if s.number == seat.number else s for s in seats)
        )

    def admit(self, player_id: int) -> None:
        self.update(invited=tuple(sorted({*self.table.invited, player_id})))

    def start(self) -> None:
        table = self.table
        self.update(
            status=Status.PLAYING.value,
            started_at=self.now,
            time_origin=self.now,
            cursors=[0] * (table.seat_count + 1),
        )
        bots = tuple(seat.number for seat in table.seats if seat.owner.is_bot)
        with game_code():
            began = Match.start(table.rules, table.seat_count, table.options, table.chance, bots)
            self._append(Start(bots=bots), *began, "")
        self._skip_empty_timers()

    def take(self, step: LaterStep, action_id: str = "") -> None:
        """Applies a step, such as a move, through the game's rules."""
        with game_code():
            self._append(step, *self.table.match.after(step, self.table.chance), action_id)
        self._skip_empty_timers()

    def reschedule(self) -> None:
        """Works out the bots' turns and the cues afresh, after a change of speed."""
        if self.table.started:
            cues = {timer.key for timer in self.table.match.timers() if timer.beats}
            kept = {key: at for key, at in self.table.deadlines.items() if key not in cues}
            self.update(deadlines=kept, bot_turns={})
            self._schedule(self.table.match, self.game_time)
            self._skip_empty_timers()

    def _skip_empty_timers(self) -> None:
        """Expires timers of no length at once, so that no client sees an empty moment."""
        table = self.table
        for timer in table.match.timers() if table.status == Status.PLAYING else ():
            if clocks.seconds_for(timer, table, table.match) == 0:
                self.take(Expiry(self.game_time, timer.key))
                return

    def _schedule(self, match: Match, now: int) -> None:
        self.update(
            deadlines=clocks.deadlines_of(self.table, match, now),
            bot_turns=clocks.bot_turns_of(self.table, match, now),
        )
        if (cues := [t.key for t in match.timers() if t.beats is not None]) != self.table.cues:
            self.update(cues=cues)

    def _append(
        self, step: GameStep, match: Match, events: tuple[Event, ...], action_id: str
    ) -> None:
        table = self.table
        stored, cursors = number_events(events, table.cursors)
        self.steps.append(NewStep(table.step_count + 1, step, action_id, stored, cursors))
        self.update(
            snapshot=match.snapshot(),
            match=match,
            step_count=table.step_count + 1,
            cursors=cursors,
            last_step_at=step.at,
            awaited=sum(1 << seat.number for seat in table.people if match.prompts(seat.number)),
        )
        self._schedule(match, step.at)
        if match.over:
            status = Status.ABANDONED if match.abandoned else Status.FINISHED
            self.update(status=status.value, ended_at=self.now, paused_at=None, meet_at=None)

    def jobs(self) -> list[NewJob]:
        """Returns the jobs to write or drop with this change."""
        before, table = self.before, self.table
        was, due = before.next_deadline(cues=False), table.next_deadline(cues=False)
        # A timer's job that runs early sets itself again, so quick moves need not all move it.
        near = was and due and self.now < was <= due and _span_of(was) == _span_of(due)
        moments = (
            (TIMER, due if near else was, due),
            (MODERATOR, before.next_deadline(cues=True), table.next_deadline(cues=True)),
            (BOTS, before.bots_due_at, table.bots_due_at),
            (PLANS, before.plans_due_at, table.plans_due_at),
        )
        return [NewJob(kind, due) for kind, was, due in moments if due != was] + self.follow_ups

    def as_update(self) -> TableUpdate:
        events = [event for step in self.steps for event in step.events]
        return TableUpdate(self.table, self.before.version, events, self.lines)
