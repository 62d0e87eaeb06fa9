"""How long timers run and bots wait."""

from typing import Any

from django.conf import settings

from games.engine.match import Match
from games.engine.refusals import Invalid
from games.engine.rules import Rules
from games.engine.text import phrase as _
from games.engine.values import Prompt, Timer
from games.tables.domain.state import SeatState, TableState

PRESETS = ("live", "slow", "untimed")
LONGEST_SECONDS = 14 * 24 * 3600
BOT_SPEEDS = {"slow": 2.0, "normal": 1.0, "fast": 0.4}
# The bot speed of a game that is being skipped to its end.
SKIPPING = "skipping"
# The bot speed at which bots and cues wait, as they do while a learner reads a tip.
HELD = "held"

_SLOW_SECONDS = 24 * 3600
_SLOW_FROM_SECONDS = 3600


def check_clock(clock: object, rules: Rules[Any, Any]) -> None:
    """Refuses a clock that is neither a preset nor a valid number of seconds for each timer."""
    if clock in PRESETS:
        return
    if not isinstance(clock, dict):
        detail = _("The clock is “live”, “slow”, “untimed”, or seconds for each timer.")
        raise Invalid("bad_clock", detail)
    for name, seconds in clock.items():
        if name not in rules.live_seconds:
            known = ", ".join(rules.live_seconds)
            detail = _(
                "There is no timer “%(name)s”. Choose from: %(known)s.", name=name, known=known
            )
            raise Invalid("bad_clock", detail)
        if type(seconds) not in (int, float) or not 1 <= seconds <= LONGEST_SECONDS:
            detail = _("A timer runs for 1 to %(most)s seconds.", most=LONGEST_SECONDS)
            raise Invalid("bad_clock", detail)


def _is_hurried(table: TableState, match: Match) -> bool:
    """Whether bots should not wait: every person has resigned, or the last has skipped ahead."""
    deserted = bool(match.leavers) and all(seat.controller.is_bot for seat in table.seats)
    return table.bot_speed == SKIPPING or deserted


def _is_held(table: TableState) -> bool:
    """Whether bots and cues must wait. They do not once nobody is left to let them go on."""
    return table.bot_speed == HELD and bool(table.people)


def _pause_seconds(table: TableState, match: Match) -> float:
    factor = BOT_SPEEDS.get(table.bot_speed, BOT_SPEEDS["normal"])
    return 0 if _is_hurried(table, match) else settings.BOT_PAUSE * factor


def seconds_for(timer: Timer, table: TableState, match: Match) -> float | None:
    """A timer's full length at this table, or None if it does not run here."""
    if timer.beats is not None:
        if _is_held(table):
            return None
        pause = _pause_seconds(table, match)
        return timer.beats * (1 if timer.steady and pause else pause)
    if _is_hurried(table, match) and (
        timer.skippable or not any(map(match.prompts, range(match.seats)))
    ):
        return 0
    live = match.rules.live_seconds[timer.name]
    if isinstance(table.clock, dict):
        return table.clock.get(timer.name, live)
    if table.clock == "untimed":
        return live if timer.essential else None
    return _SLOW_SECONDS if table.clock == "slow" else live


def is_live(table: TableState) -> bool:
    """Whether the players are expected to stay at the table."""
    if isinstance(table.clock, dict):
        return max(table.clock.values(), default=0) < _SLOW_FROM_SECONDS
    return table.clock == "live"


def slow_timers(table: TableState) -> dict[Timer, float]:
    """The running timers that are long enough to stop for sleep, with their lengths."""
    if is_live(table) or not table.started:
        return {}
    lengths = {timer: seconds_for(timer, table, table.match) or 0 for timer in table.match.timers()}
    return {t: s for t, s in lengths.items() if s >= _SLOW_FROM_SECONDS and t.beats is None}


def deadlines_of(table: TableState, match: Match, now: int) -> dict[str, int]:
    """Each running timer's deadline, in game time. One that was already running keeps its own."""
    return {
        timer.key: table.deadlines.get(timer.key, now + round(seconds * 1000))
        for timer in match.timers()
        if (seconds := seconds_for(timer, table, match)) is not None
    }


def bot_turn_key(seat: int, prompt: Prompt) -> str:
    return f"{seat}/{prompt.key}"


def bots_prompts(match: Match, seat: SeatState) -> tuple[Prompt, ...]:
    """The prompts that a bot should answer for this seat.

    It answers none for an absent Moderator, whose phases are left to the timers, since a bot would
    rush them.
    """
    if not seat.bot_plays or (seat.away and seat.number == match.rules.moderator(match.state)):
        return ()
    return match.prompts(seat.number)


def bot_turns_of(table: TableState, match: Match, now: int) -> dict[str, int]:
    """The game time at which each bot answers each of its prompts.

    A bot that was already waiting keeps its time, however busy the other seats are.
    """
    if _is_held(table):
        return {}
    turns = {}
    for seat in table.seats:
        for prompt in bots_prompts(match, seat):
            key = bot_turn_key(seat.number, prompt)
            due = table.bot_turns.get(key) or now + _bot_delay(table, match, seat, prompt)
            turns[key] = max(due, prompt.not_before)
    return turns


def _bot_delay(table: TableState, match: Match, seat: SeatState, prompt: Prompt) -> int:
    """How many milliseconds a bot waits before it answers."""
    people = sum(not match.rules.is_out(match.state, other.number) for other in table.people)
    fewest, most = table.bot_at(seat).patience(prompt, people)
    share = table.chance.stream(f"wait-{bot_turn_key(seat.number, prompt)}").below(1000) / 1000
    wait = (fewest + share * (most - fewest)) * _pause_seconds(table, match)
    # However patient, a bot answers well before a short clock runs out.
    timers = (seconds_for(timer, table, match) for timer in match.timers()[:1])
    return round(1000 * min([wait, *(seconds / 2 for seconds in timers if seconds)]))
