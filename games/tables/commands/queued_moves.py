"""Moves that the server plays for a person: one that they have queued, or one that is forced."""

import secrets
from dataclasses import replace
from datetime import timedelta
from itertools import pairwise
from random import SystemRandom

from accounts.waking_hours import calendar_of
from games.common.person import Person
from games.engine.refusals import Conflict, Invalid
from games.engine.steps import Move
from games.engine.text import phrase as _
from games.engine.values import Json, Prompt
from games.tables.domain import clocks
from games.tables.domain.change import Change
from games.tables.domain.state import SeatState, TableState
from games.tables.models import UNFINISHED, Status, Step

_STEPS_SAMPLED, _FEWEST_SAMPLES = 80, 3
# Seconds, for a player whose habits are not known yet.
_USUAL_LIVE, _USUAL_SLOW = (1.5, 8), (600, 4 * 3600)
_QUEUED_PAUSE = 1
# Not from the seed, which is published: that would show afterwards which moves were thought over.
_random = SystemRandom()


def queue(change: Change, person: Person, key: str, choice: list[str]) -> None:
    seat = change.table.require_seat(person)
    offer = change.table.coming_prompt(seat)
    if offer is None or offer.key != key:
        raise Conflict("prompt_gone", _("That move cannot be queued now."))
    if not _answers(offer, choice):
        detail = _("Choose %(count)s of the things on offer, each once.", count=offer.choose)
        raise Invalid("not_offered", detail)
    change.update_seat(seat, plan={"key": key, "type": offer.type, "choice": choice})


def unqueue(change: Change, person: Person) -> None:
    seat = change.table.require_seat(person)
    if seat.plan:
        change.update_seat(seat, plan={})


def set_plays_forced(change: Change, person: Person, wanted: bool) -> None:
    seat = change.table.require_seat(person)
    change.table.require_status(*UNFINISHED)
    change.update_seat(seat, plays_forced=wanted, plan={} if seat.plan.get("forced") else seat.plan)
    update_plans(change)


def _answers(prompt: Prompt, choice: list[str]) -> bool:
    return len(set(choice)) == len(choice) == prompt.choose and set(choice) <= set(prompt.offered)


def update_plans(change: Change, *, afresh: bool = False) -> None:
    """Gives a time to each plan whose turn has come, and drops those that have been overtaken."""
    for seat in change.table.seats if change.table.started else ():
        if not (seat.plan or seat.plays_forced):
            continue
        # Its time was drawn by a clock, or by hours, that no longer hold.
        outdated = seat.plan.get("forced") and (
            afresh or change.table.restarts != change.before.restarts
        )
        if (plan := _plan_now(change, replace(seat, plan={}) if outdated else seat)) != seat.plan:
            change.update_seat(seat, plan=plan)


def _plan_now(change: Change, seat: SeatState) -> Json:
    table, plan = change.table, seat.plan
    prompts = () if seat.bot_plays else table.match.prompts(seat.number)
    offer = table.coming_prompt(seat)
    if "at" in plan:
        if any(each.key == plan["key"] and _answers(each, plan["choice"]) for each in prompts):
            return plan
    elif plan and offer and offer.key == plan["key"]:
        return plan
    elif plan:
        for prompt in prompts:
            if prompt.type == plan["type"] and _answers(prompt, plan["choice"]):
                return plan | {"key": prompt.key, "at": change.game_time + 1000 * _QUEUED_PAUSE}
    if seat.plays_forced and len(prompts) == 1 and _is_forced(table, prompts[0]):
        answer = {"key": prompts[0].key, "type": prompts[0].type, "choice": [*prompts[0].offered]}
        return answer | {"forced": True, "at": _when_they_might_have(change, seat)}
    return {}


def _is_forced(table: TableState, prompt: Prompt) -> bool:
    rules = table.rules
    obliged = prompt.type not in rules.optional_prompts
    return len(prompt.offered) == 1 and obliged and not rules.is_secret_phase(table.match.state)


def _when_they_might_have(change: Change, seat: SeatState) -> int:
    """About as long as one of their own recent moves took, and at an hour when they are awake."""
    table, now = change.table, change.now
    calendar = calendar_of(seat.holder.id, now)
    if len(habits := _thinking_times(table, seat.number)) >= _FEWEST_SAMPLES:
        seconds = _random.choice(habits) * _random.uniform(0.7, 1.3)
    else:
        least, most = _USUAL_SLOW if clocks.slow_timers(table) else _USUAL_LIVE
        seconds = least * (most / least) ** _random.random()
    wait = timedelta(seconds=seconds if seconds > 1 else _random.uniform(1, 2))
    if table.deadlines:
        left = timedelta(milliseconds=min(table.deadlines.values()) - change.game_time)
        left = calendar.waking_time(now, now + left) if clocks.slow_timers(table) else left
        # Drawn afresh, since always stopping at the same limit would be a tell.
        wait = wait if wait < 0.9 * left else left * _random.uniform(0.5, 0.9)
    if clocks.slow_timers(table) or (not table.deadlines and table.clock == "untimed"):
        wait = calendar.after(now, wait) - now
    return change.game_time + wait // timedelta(milliseconds=1)


def _thinking_times(table: TableState, seat: int) -> list[float]:
    latest = Step.objects.filter(table=table.id).order_by("-number")[:_STEPS_SAMPLED]
    return [
        (body["at"] - earlier["at"]) / 1000
        for (mover, action, body), (*_who, earlier) in pairwise(
            latest.values_list("seat", "action_id", "body")
        )
        if mover == seat and action and not action.startswith(Step.AUTOMATIC)
    ]


def play_due(change: Change) -> None:
    """One at a time, since each move may overtake the other plans."""
    table = change.table
    for seat in table.seats if table.status == Status.PLAYING else ():
        if seat.plan.get("at", change.game_time + 1) <= change.game_time:
            move = Move(change.game_time, seat.number, seat.plan["key"], tuple(seat.plan["choice"]))
            if seat.misses and not seat.plan.get("forced"):
                change.update_seat(seat, misses=0)
            change.take(move, Step.AUTOMATIC + secrets.token_hex(8))
            return
