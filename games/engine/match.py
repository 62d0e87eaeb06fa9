"""One game in progress. Every step, from a person, a bot or a timer, is checked here."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal, Self

from games.engine.chance import Chance
from games.engine.outcome import Outcome
from games.engine.refusals import Conflict, Invalid, TooSoon
from games.engine.rules import Rules
from games.engine.steps import Announcement, Expiry, GameStep, LaterStep, Move, Resignation, Start
from games.engine.text import phrase as _
from games.engine.values import Context, Event, Json, Prompt, Timer, Transition, Viewer, public

# How people have taken part in this round. Those who are out are not asked, so are not missed.
Attendance = Literal["unasked", "silent", "acted", "abandoned"]
_SEAT_LISTS = ("leavers", "bots", "away", "ejected")


@dataclass(frozen=True)
class Match:
    """A game's state under its rules, with who has left. It never changes: see `after`."""

    rules: Rules[Any, Any]
    seats: int
    state: Any
    leavers: tuple[int, ...] = ()
    # The seats that began as bots.
    bots: tuple[int, ...] = ()
    attendance: Attendance = "unasked"
    # The seats that a bot plays until their person is back. Those also ejected rank last till then.
    away: tuple[int, ...] = ()
    ejected: tuple[int, ...] = ()

    @classmethod
    def start(
        cls,
        rules: Rules[Any, Any],
        seats: int,
        options: Json,
        chance: Chance,
        bots: tuple[int, ...] = (),
    ) -> tuple[Self, tuple[Event, ...]]:
        """A new match, with the events of its set-up."""
        context = Context(0, chance, bots)
        began = rules.setup(seats, rules.options_type.model_validate(options), context)
        return cls(rules, seats, began.state, bots=bots), began.events

    @classmethod
    def from_snapshot(cls, rules: Rules[Any, Any], seats: int, snapshot: Json) -> Self:
        state = rules.state_codec.validate_python(snapshot["state"])
        listed = {name: tuple(snapshot.get(name, ())) for name in _SEAT_LISTS}
        return cls(rules, seats, state, attendance=snapshot.get("attendance", "unasked"), **listed)

    def snapshot(self) -> Json:
        """The match as JSON, which `from_snapshot` reads back."""
        return {
            "schema": self.rules.snapshot_schema,
            "state": self.rules.state_codec.dump_python(self.state, mode="json"),
            **{name: list(getattr(self, name)) for name in _SEAT_LISTS},
            "attendance": self.attendance,
        }

    def outcome(self) -> Outcome | None:
        """The result, with leavers ranked last. None if the game runs or was abandoned."""
        if self.seats == 2 and self.leavers:
            return Outcome((1, 1), None, "resigned").with_leavers_last(self.leavers)
        outcome = self.rules.outcome(self.state)
        return outcome.with_leavers_last(self.leavers + self.ejected) if outcome else None

    @property
    def abandoned(self) -> bool:
        return self.attendance == "abandoned"

    @cached_property
    def over(self) -> bool:
        return self.abandoned or self.outcome() is not None

    def prompts(self, viewer: Viewer) -> tuple[Prompt, ...]:
        if viewer is None or self.over:
            return ()
        return self.rules.prompts(self.state, viewer)

    def timers(self) -> tuple[Timer, ...]:
        return () if self.over else self.rules.timers(self.state)

    def view(self, viewer: Viewer) -> Json:
        return (self.rules.final_view if self.over else self.rules.view)(self.state, viewer)

    def after(self, step: LaterStep, chance: Chance) -> tuple[Self, tuple[Event, ...]]:
        """The match after a step, with what happened. Raises a Refusal if the step is illegal."""
        if self.over:
            raise Conflict("finished", _("The game is over."))
        context = Context(step.at, chance, self.bots + self.leavers + self.away)
        updated = self
        match step:
            case Move():
                prompt = self._checked_prompt(step)
                change = self.rules.apply(self.state, step.seat, prompt, step.choice, context)
            case Expiry():
                change = self._expired(step, context)
            case Resignation():
                if step.seat in self.leavers or step.seat not in range(self.seats):
                    raise Conflict("resigned", _("That seat is not there to resign."))
                updated = replace(self, leavers=(*self.leavers, step.seat))
                change = Transition(self.state, (public("resigned", seat=step.seat),))
                change = change.then(self.rules.on_resign(self.state, step.seat, context))
            case Announcement():
                about = {} if step.seat is None else {"seat": step.seat}
                change = Transition(self.state, (public(step.notice, **about),))
                updated = self._after_announcement(step)
                if updated.abandoned:
                    return updated, change.events
        updated = replace(updated, state=change.state)
        if outcome := updated.outcome():
            return updated, (*change.events, public("game_ended", **outcome.as_json()))
        if self.rules.closes_when_idle:
            updated = replace(updated, attendance=self._attendance(step, updated))
        return updated, change.events + ((public("abandoned"),) if updated.abandoned else ())

    def _after_announcement(self, step: Announcement) -> Self:
        """The match with its absent seats, or its abandonment, updated by an announcement."""
        if step.notice == "abandoned":
            return replace(self, attendance="abandoned")
        if step.seat is None or step.notice not in ("stood_in", "ejected", "returned"):
            return self
        away = [seat for seat in self.away if seat != step.seat]
        ejected = [seat for seat in self.ejected if seat != step.seat]
        away += [step.seat] * (step.notice != "returned")
        ejected += [step.seat] * (step.notice == "ejected")
        return replace(self, away=tuple(away), ejected=tuple(ejected))

    def _attendance(self, step: LaterStep, updated: Self) -> Attendance:
        """Tracks whether people act. A whole round in which none of them did abandons the game."""
        people = set(range(self.seats)).difference(self.bots, updated.leavers, updated.away)
        moved = isinstance(step, Move) and step.seat in people
        attendance = self.attendance
        if moved or isinstance(step, Announcement) or (isinstance(step, Expiry) and step.by_host):
            attendance = "acted"
        elif attendance == "unasked" and any(map(self.prompts, people)):
            attendance = "silent"
        if len(self.rules.rounds(updated.state)) == len(self.rules.rounds(self.state)):
            return attendance
        # With nobody left to wait for the bots finish, so that leaving is no way to escape a loss.
        missed = any(not self.rules.is_out(updated.state, seat) for seat in people)
        return "abandoned" if attendance == "silent" and missed else "unasked"

    def _expired(self, step: Expiry, context: Context) -> Transition[Any]:
        timer = next((timer for timer in self.timers() if timer.key == step.timer), None)
        if timer is None:
            raise Conflict("timer_gone", _("That timer is not running."))
        announced = Transition(self.state, (public("advanced"),) if step.by_host else ())
        return announced.then(self.rules.expire(self.state, timer, context))

    def _checked_prompt(self, move: Move) -> Prompt:
        prompts = self.prompts(move.seat) if move.seat in range(self.seats) else ()
        prompt = next((prompt for prompt in prompts if prompt.key == move.prompt), None)
        if prompt is None:
            raise Conflict("prompt_gone", _("The game is not waiting for that move from you."))
        if len(move.choice) != prompt.choose:
            wrong = _(
                "Choose exactly %(wanted)s, not %(given)s.",
                wanted=prompt.choose,
                given=len(move.choice),
            )
            raise Invalid("wrong_count", wrong)
        if len(set(move.choice)) != len(move.choice):
            raise Invalid("repeated_choice", _("The same thing cannot be chosen twice."))
        for item in move.choice:
            if item in prompt.withdrawn:
                raise Conflict("choice_gone", _("Another player got there first."))
            if item not in prompt.offered:
                reason = self.rules.why_not(self.state, move.seat, prompt, item)
                raise Invalid("not_offered", reason)
        if move.at < prompt.not_before:
            wait_seconds = (prompt.not_before - move.at) / 1000
            raise TooSoon("too_soon", _("That is ahead of the table's pace."), wait_seconds)
        return prompt


def replay(
    rules: Rules[Any, Any], seats: int, options: Json, chance: Chance, steps: Iterable[GameStep]
) -> Iterator[tuple[Match, tuple[Event, ...]]]:
    """The match and the events after each step in turn."""
    match: Match | None = None
    for step in steps:
        if isinstance(step, Start) and match is None:
            match, events = Match.start(rules, seats, options, chance, step.bots)
        elif not isinstance(step, Start) and match is not None:
            match, events = match.after(step, chance)
        else:
            raise Conflict("bad_start", _("A game starts once, with its first step."))
        yield match, events
