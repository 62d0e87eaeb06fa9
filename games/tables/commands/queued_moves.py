"""Moves that the server plays for a person: one that they have queued, or one that is forced.

Such a move is called a plan, and waits in `Seat.plan`. It has the prompt's `key` and `type`, the
`choice`, `forced` if there was no other, and `at`, the game time at which to play it, once its turn
has come. A plan may instead hold only `drafts`, as `drafts.py` describes.
"""

import secrets
from dataclasses import replace
from datetime import timedelta
from itertools import pairwise
from random import SystemRandom

from accounts.preferences.waking_hours import calendar_of
from games.common.person import Person
from games.engine.refusals import Conflict, Invalid
from games.engine.steps import Move
from games.engine.text import phrase as _
from games.engine.values import Json, Prompt
from games.tables.domain import clocks
from games.tables.domain.change import Change
from games.tables.domain.state import SeatState, TableState
from games.tables.models import UNFINISHED, Status, Step

_STEPS_SAMPLED, _MIN_SAMPLES = 80, 3
# The range of a forced move's delay, in seconds, for a player who has made too few moves to copy.
_USUAL_LIVE, _USUAL_SLOW = (1.5, 8), (600, 4 * 3600)
_QUEUED_DELAY_SECONDS = 1
# Draws the delays of forced moves. Delays from the seed, which is published, would show afterwards
# which moves were automatic.
_random = SystemRandom()


def queue(change: Change, person: Person, key: str, choice: list[str]) -> None:
    """Stores a person's answer to their coming prompt, to be played when it is asked."""
    seat = change.table.require_seat(person)
    offer = change.table.coming_prompt(seat)
    if offer is None or offer.key != key:
        raise Conflict("prompt_gone", _("That move cannot be queued now."))
    if not is_legal_answer(offer, choice):
        detail = _("Choose %(count)s of the things on offer, each once.", count=offer.choose)
        raise Invalid("not_offered", detail)
    change.update_seat(seat, plan={"key": key, "type": offer.type, "choice": choice})


def unqueue(change: Change, person: Person) -> None:
    seat = change.table.require_seat(person)
    if "choice" in seat.plan:
        change.update_seat(seat, plan={})


def set_plays_forced(change: Change, person: Person, wanted: bool) -> None:
    """Sets whether a move with only one choice is played for this person."""
    seat = change.table.require_seat(person)
    change.table.require_status(*UNFINISHED)
    change.update_seat(seat, plays_forced=wanted, plan={} if seat.plan.get("forced") else seat.plan)
    update_plans(change)


def is_legal_answer(prompt: Prompt, choice: list[str]) -> bool:
    """Whether the choice is a legal answer to the prompt."""
    return len(set(choice)) == len(choice) == prompt.choose and set(choice) <= set(prompt.offered)


def update_plans(change: Change, *, force: bool = False) -> None:
    """Gives a time to each plan whose turn has come, and drops those that are no longer legal.

    With `force`, the times of forced moves are drawn again.
    """
    for seat in change.table.seats if change.table.started else ():
        if not (seat.plan or seat.plays_forced):
            continue
        # A forced move is timed again when the clock or the player's sleeping hours change.
        outdated = seat.plan.get("forced") and (
            force or change.table.restarts != change.before.restarts
        )
        if (
            plan := _current_plan(change, replace(seat, plan={}) if outdated else seat)
        ) != seat.plan:
            change.update_seat(seat, plan=plan)


def _current_plan(change: Change, seat: SeatState) -> Json:
    """What the seat's plan should be now. It is empty if there is nothing to play."""
    table, plan = change.table, seat.plan
    prompts = () if seat.bot_plays else table.match.prompts(seat.number)
    offer = table.coming_prompt(seat)
    if "drafts" in plan:
        if kept := {p.key: plan["drafts"][p.key] for p in prompts if p.key in plan["drafts"]}:
            return {"drafts": kept}
    elif "at" in plan:
        if any(
            each.key == plan["key"] and is_legal_answer(each, plan["choice"]) for each in prompts
        ):
            return plan
    elif plan and offer and offer.key == plan["key"]:
        return plan
    elif plan:
        for prompt in prompts:
            if prompt.type == plan["type"] and is_legal_answer(prompt, plan["choice"]):
                return plan | {
                    "key": prompt.key,
                    "at": change.game_time + 1000 * _QUEUED_DELAY_SECONDS,
                }
    if seat.plays_forced and len(prompts) == 1 and _is_forced(table, prompts[0]):
        answer = {"key": prompts[0].key, "type": prompts[0].type, "choice": [*prompts[0].offered]}
        return answer | {"forced": True, "at": _forced_move_time(change, seat)}
    return {}


def _is_forced(table: TableState, prompt: Prompt) -> bool:
    rules = table.rules
    obliged = prompt.type not in rules.optional_prompts
    return len(prompt.offered) == 1 and obliged and not rules.is_secret_phase(table.match.state)


def _forced_move_time(change: Change, seat: SeatState) -> int:
    """The game time at which to play a forced move, so that it looks like the player's own.

    The delay is about as long as one of their recent moves took, and ends while they are awake.
    """
    table, now = change.table, change.now
    calendar = calendar_of(seat.holder.id, now)
    if len(samples := _thinking_times(table, seat.number)) >= _MIN_SAMPLES:
        seconds = _random.choice(samples) * _random.uniform(0.7, 1.3)
    else:
        least, most = _USUAL_SLOW if clocks.slow_timers(table) else _USUAL_LIVE
        seconds = least * (most / least) ** _random.random()
    wait = timedelta(seconds=seconds if seconds > 1 else _random.uniform(1, 2))
    if table.deadlines:
        left = timedelta(milliseconds=min(table.deadlines.values()) - change.game_time)
        left = calendar.waking_time(now, now + left) if clocks.slow_timers(table) else left
        # Stay within the deadline, by a random margin, since a fixed one would give the move away.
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
    """Plays one plan that is due. Only one, since each move may make the others illegal."""
    table = change.table
    for seat in table.seats if table.status == Status.PLAYING else ():
        if seat.plan.get("at", change.game_time + 1) <= change.game_time:
            move = Move(change.game_time, seat.number, seat.plan["key"], tuple(seat.plan["choice"]))
            if seat.misses and not seat.plan.get("forced"):
                change.update_seat(seat, misses=0)
            change.take(move, Step.AUTOMATIC + secrets.token_hex(8))
            return
