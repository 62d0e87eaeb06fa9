"""How long timers run and bots wait."""

from typing import Any

from django.conf import settings

from games.engine.match import Match
from games.engine.refusals import Invalid
from games.engine.rules import Rules
from games.engine.text import phrase as _
from games.engine.values import Prompt, Timer
from games.tables.state import Clock, TableState

PRESETS = ("live", "slow", "untimed")
LONGEST_SECONDS = 14 * 24 * 3600
BOT_SPEEDS = {"slow": 2.0, "normal": 1.0, "fast": 0.4}

_SLOW_SECONDS = 24 * 3600


def check_clock(clock: object, rules: Rules[Any, Any]) -> None:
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


def seconds_for(timer: Timer, clock: Clock, rules: Rules[Any, Any]) -> float | None:
    live = rules.live_seconds[timer.name]
    if isinstance(clock, dict):
        return clock.get(timer.name, live)
    if clock == "untimed":
        return live if timer.essential else None
    return _SLOW_SECONDS if clock == "slow" else live


def deadlines_of(table: TableState, match: Match, now: int) -> dict[str, int]:
    """A timer that was already running keeps its deadline."""
    return {
        timer.key: table.deadlines.get(timer.key, now + round(seconds * 1000))
        for timer in match.timers()
        if (seconds := seconds_for(timer, table.clock, match.rules)) is not None
    }


def bot_turn_key(seat: int, prompt: Prompt) -> str:
    return f"{seat}/{prompt.key}"


def bot_turns_of(table: TableState, match: Match, now: int) -> dict[str, int]:
    """A bot that was already waiting keeps its turn, however busy the other seats are."""
    everyone_left = match.leavers and not table.people
    pause = 0 if everyone_left else round(settings.BOT_PAUSE * BOT_SPEEDS[table.bot_speed] * 1000)
    turns = {}
    for seat in table.seats:
        for prompt in match.prompts(seat.number) if seat.controller.is_bot else ():
            key = bot_turn_key(seat.number, prompt)
            turns[key] = max(table.bot_turns.get(key, now + pause), prompt.not_before)
    return turns
