"""A table at one moment, as plain values that can be shown with no query."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any, Self, cast

from games import catalog
from games.bots.base import Bot, Level
from games.common.person import Person
from games.engine.chance import Chance
from games.engine.faults import game_code, guarded
from games.engine.match import Match
from games.engine.refusals import Conflict, Forbidden, NotFound
from games.engine.rules import Rules
from games.engine.text import phrase as _
from games.engine.values import Json, Prompt, Viewer
from games.tables.models import Status, Visibility

Clock = str | dict[str, int | float]
STAND_IN_LEVEL: Level = "normal"


def no_such_table() -> NotFound:
    return NotFound("not_found", _("There is no such table, or it is private."))


def place_of(viewer: Viewer) -> int:
    """Returns a viewer's index in a list of cursors or event numbers."""
    return 0 if viewer is None else viewer + 1


@dataclass(frozen=True)
class SeatState:
    number: int
    owner: Person
    controller: Person
    nickname: str = ""
    entropy: str = ""
    portrait: str = ""
    transfer_count: int = 0
    resigned: bool = False
    pause_vote: bool = False
    away: str = ""
    misses: int = 0
    absences: int = 0
    wants_clock: str = ""
    wished_at: datetime | None = None
    plays_forced: bool = False
    plan: Json = field(default_factory=dict, repr=False)

    @cached_property
    def bot_plays(self) -> bool:
        return self.controller.is_bot or bool(self.away)

    @property
    def bot_level(self) -> str:
        return self.controller.bot_level or (STAND_IN_LEVEL if self.away else "")

    @cached_property
    def holder(self) -> Person:
        """Who is shown the seat's secrets: its owner, unless it has moved to another phone.

        Resigning does not hand a moved seat back, for its first phone may hold another by now.
        """
        return self.owner if self.controller.is_bot and not self.transfer_count else self.controller

    @property
    def name(self) -> str:
        return self.nickname if self.owner.is_guest else self.owner.name


@dataclass(frozen=True, repr=False)  # a repr would put secrets in logs
class TableState:
    """An immutable copy of a table's row, seats and invitations. The model explains the fields."""

    id: str
    game: str
    rules_version: int
    host: Person
    seat_count: int
    options: Json
    clock: Clock
    visibility: str
    rated: bool
    seed: str
    commitment: str
    created_at: datetime
    status: str = Status.OPEN.value
    room: bool = False
    suggested_options: list[str] = field(default_factory=list)
    competition_id: str | None = None
    bot_speed: str = "normal"
    closed: bool = False
    faulty: bool = False
    restarts: int = 0
    chat_edits: int = 0
    rematch_id: str | None = None
    entropy: list[str] = field(default_factory=list)
    snapshot: Json | None = None
    version: int = 0
    step_count: int = 0
    message_count: int = 0
    cursors: list[int] = field(default_factory=list)
    awaited: int = 0
    time_origin: datetime | None = None
    last_step_at: int = 0
    deadlines: dict[str, int] = field(default_factory=dict)
    cues: list[str] = field(default_factory=list)
    budgets: dict[str, Json] = field(default_factory=dict)
    bot_turns: dict[str, int] = field(default_factory=dict)
    started_at: datetime | None = None
    paused_at: datetime | None = None
    meet_at: datetime | None = None
    ended_at: datetime | None = None
    seats: tuple[SeatState, ...] = ()
    # The ids of the invited players, in ascending order.
    invited: tuple[int, ...] = ()

    def changed(self, **fields: Any) -> Self:
        """Returns an edited copy. It is quicker than `replace`, and keeps the parsed match."""
        if not fields.keys() <= _CHANGEABLE:
            raise TypeError(f"A table has no field {min(fields.keys() - _CHANGEABLE)!r}.")
        copy = object.__new__(type(self))
        vars(copy).update(vars(self), **fields)
        if "snapshot" in fields and "match" not in fields:
            vars(copy).pop("match", None)
        return copy

    @cached_property
    def rules(self) -> Rules[Any, Any]:
        versions = {rules.version: rules for rules in catalog.listing_of(self.game).versions}
        # An added game may have dropped a version that a table still needs.
        with game_code():
            return guarded(versions[self.rules_version])

    @property
    def chance(self) -> Chance:
        return Chance.mixed(self.seed, self.entropy)

    @cached_property
    def match(self) -> Match:
        if self.snapshot is None:
            raise Conflict(*_WRONG_MOMENT[Status.OPEN])
        with game_code():
            if self.snapshot["schema"] != self.rules.snapshot_schema:
                raise ValueError("The snapshot could not be rebuilt from the steps.")
            return Match.from_snapshot(self.rules, self.seat_count, self.snapshot)

    @property
    def started(self) -> bool:
        return self.snapshot is not None

    @property
    def ended(self) -> bool:
        return self.status in (Status.FINISHED, Status.ABANDONED)

    @property
    def people(self) -> list[SeatState]:
        """The seats that people are playing."""
        return [seat for seat in self.seats if not seat.bot_plays]

    def seat_of(self, player_id: int | None) -> SeatState | None:
        return next((seat for seat in self.seats if seat.holder.id == player_id), None)

    @property
    def seat_counts(self) -> range:
        return self.rules.seat_counts_under(self.options)

    @property
    def has_space(self) -> bool:
        """Whether another player can sit down. A room grows as people arrive."""
        most = self.seat_counts[-1] if self.room else self.seat_count
        return self.status == Status.OPEN and len(self.seats) < most

    def bot_at(self, seat: SeatState) -> Bot:
        return catalog.listing_of(self.game).bots[cast(Level, seat.bot_level)]

    def viewer(self, player_id: int | None) -> Viewer:
        seat = self.seat_of(player_id)
        return seat.number if seat else None

    def cursor(self, viewer: Viewer) -> int:
        return self.cursors[place_of(viewer)] if self.cursors else 0

    def admits(self, player_id: int | None) -> bool:
        """Whether a player may see this table, and so watch or join it.

        None is a large screen that the host has paired.
        """
        return (
            self.visibility != Visibility.PRIVATE
            or player_id in (None, self.host.id, *self.invited)
            or self.seat_of(player_id) is not None
        )

    def game_time(self, moment: datetime) -> int:
        """Returns the milliseconds played by this moment, not counting pauses and outages."""
        if self.time_origin is None:
            return 0
        elapsed = (self.paused_at or moment) - self.time_origin
        return max(self.last_step_at, elapsed // timedelta(milliseconds=1))

    def moment_of(self, game_time: int | None) -> datetime | None:
        """When a game time will come, or None while the clock is stopped."""
        if game_time is None or self.time_origin is None or self.status != Status.PLAYING:
            return None
        return self.time_origin + timedelta(milliseconds=game_time)

    @property
    def timer_due_at(self) -> datetime | None:
        return self.moment_of(min(self.deadlines.values(), default=None))

    def next_deadline(self, *, cues: bool) -> datetime | None:
        """When the next of the automatic Moderator's cues ends, or the next of the other timers."""
        times = (at for key, at in self.deadlines.items() if (key in self.cues) == cues)
        return self.moment_of(min(times, default=None))

    def coming_prompt(self, seat: SeatState) -> Prompt | None:
        """The later question that this seat may queue an answer to."""
        running = self.status in (Status.PLAYING, Status.PAUSED) and not self.closed
        if not running or seat.bot_plays:
            return None
        return self.rules.coming_prompt(self.match.state, seat.number)

    @property
    def bots_due_at(self) -> datetime | None:
        return self.moment_of(min(self.bot_turns.values(), default=None))

    @property
    def plans_due_at(self) -> datetime | None:
        times = (seat.plan["at"] for seat in self.seats if "at" in seat.plan)
        return self.moment_of(min(times, default=None))

    def require_host(self, person: Person) -> None:
        if person.id != self.host.id:
            raise Forbidden("not_host", _("Only the host can do that."))

    def require_seat(self, person: Person) -> SeatState:
        seat = self.seat_of(person.id)
        if seat is None:
            raise Forbidden("not_seated", _("You have no seat at this table."))
        return seat

    def require_started(self) -> None:
        if not self.started:
            raise Conflict(*_WRONG_MOMENT[Status.OPEN])

    def require_unclosed(self) -> None:
        if self.closed:
            raise Conflict("closed", _("A moderator has closed this table."))

    def require_status(self, *wanted: Status) -> None:
        if not self.ended:
            self.require_unclosed()
        if self.status not in wanted:
            raise Conflict(*_WRONG_MOMENT[self.status])


_CHANGEABLE = {*TableState.__dataclass_fields__, "match"}
_WRONG_MOMENT = {
    Status.OPEN.value: ("not_started", _("The game has not started.")),
    Status.PLAYING.value: ("started", _("The game is under way.")),
    Status.PAUSED.value: ("paused", _("The game is paused.")),
    Status.FINISHED.value: ("finished", _("The game is over.")),
    Status.ABANDONED.value: ("abandoned", _("Everyone has left this table.")),
}
