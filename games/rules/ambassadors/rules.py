"""Ambassadors, Diplomats and Spies, as the engine sees it."""

from dataclasses import replace
from typing import Literal

from pydantic import Field

from games.engine.outcome import Outcome
from games.engine.rules import TABLE_CHANNEL, Options, Rules
from games.engine.text import Phrase
from games.engine.text import phrase as _
from games.engine.values import Context, Json, Prompt, RoundScore, Timer, Transition, Viewer
from games.rules.ambassadors import day, moderating, night, opening, view
from games.rules.ambassadors.prompts import prompt_for
from games.rules.ambassadors.removal import outcome_of
from games.rules.ambassadors.roles import PLAYER_COUNTS, Lineup
from games.rules.ambassadors.state import State

REMOVED_CHANNEL = "removed"


class AmbassadorsOptions(Options):
    moderator: Literal["auto", "unanimous", "random", "high_card"] = "auto"
    night: Literal["together", "called"] = "together"
    rounds: int | None = Field(default=None, ge=1, le=20)
    lineup: Lineup = "classic"


class Ambassadors(Rules[State, AmbassadorsOptions]):
    game = "ambassadors"
    version = 1
    snapshot_schema = 1
    scored = False
    closes_when_idle = True
    live_seconds = {"night": 40, "day": 300, "defence": 45, "vote": 45}
    optional_prompts = frozenset({"accuse", "rest", "moderate"})
    state_type = State
    options_type = AmbassadorsOptions

    def seat_counts(self, options: AmbassadorsOptions) -> range:
        extra = options.moderator != "auto"
        return range(PLAYER_COUNTS.start + extra, PLAYER_COUNTS.stop + extra)

    def setup(self, seats: int, options: AmbassadorsOptions, context: Context) -> Transition[State]:
        everyone = tuple(range(seats))
        state = State(options.night == "called", options.rounds, options.lineup, alive=everyone)
        if options.moderator == "auto":
            return opening.deal_roles(state, context.chance)
        state = replace(state, electors=tuple(s for s in everyone if s not in context.bots))
        if options.moderator == "high_card":
            return opening.choose_by_high_card(state, context.chance)
        if options.moderator == "unanimous" and state.electors:
            return Transition(state)
        return opening.choose_by_lot(state, context.chance)

    def prompts(self, state: State, seat: int) -> tuple[Prompt, ...]:
        prompt = None if state.phase == "over" else prompt_for(state, seat)
        return (prompt,) if prompt else ()

    def is_secret_phase(self, state: State) -> bool:
        return state.phase == "night"

    def coming_prompt(self, state: State, seat: int) -> Prompt | None:
        if state.phase != "defence" or seat not in state.alive:
            return None
        return Prompt(f"next-{len(state.rounds)}-{len(state.round.trials)}", "vote", ("yes", "no"))

    def why_not(self, state: State, seat: int, prompt: Prompt, item: str) -> Phrase:
        if prompt.type not in ("pick", "accuse", "ballot"):
            return super().why_not(state, seat, prompt, item)
        if item == str(seat):
            return _("Choose somebody other than yourself.")
        if item in map(str, state.alive):
            return _("Spies do not pick one another.")
        return _("“%(item)s” is not the seat of a player who is still in.", item=item)

    def apply(
        self, state: State, seat: int, prompt: Prompt, choice: tuple[str, ...], context: Context
    ) -> Transition[State]:
        (chosen,) = choice
        match prompt.type:
            case "nominate":
                return opening.nominate(state, seat, int(chosen), context.chance)
            case "moderate":
                return moderating.moderate(state, chosen, context.chance)
            case "pick":
                return night.pick(state, seat, int(chosen), context.chance)
            case "accuse":
                return day.accuse(state, seat, int(chosen))
            case "rest":
                return day.open_vote(state)
            case "vote":
                return day.vote(state, seat, yes=chosen == "yes")
        return day.name_in_ballot(state, seat, int(chosen), context.chance)

    def timers(self, state: State) -> tuple[Timer, ...]:
        return () if state.phase == "over" else moderating.timers(state)

    def expire(self, state: State, timer: Timer, context: Context) -> Transition[State]:
        return moderating.expire(state, timer, context.chance)

    def on_resign(self, state: State, seat: int, context: Context) -> Transition[State]:
        if state.phase == "choosing":
            return opening.withdraw_elector(state, seat, context.chance)
        return moderating.take_over(state) if seat == state.moderator else Transition(state)

    def view(self, state: State, viewer: Viewer) -> Json:
        return view.view_of(state, viewer)

    def final_view(self, state: State, viewer: Viewer) -> Json:
        return view.view_of(state, viewer) | {"debrief": view.debrief(state)}

    def rounds(self, state: State) -> tuple[RoundScore, ...]:
        finished = state.rounds if state.phase in ("count", "over") else state.rounds[:-1]
        return tuple(
            RoundScore(number, None, view.public_round(state, past))
            for number, past in enumerate(finished, start=1)
        )

    def outcome(self, state: State) -> Outcome | None:
        return outcome_of(state)

    def side(self, state: State, seat: int) -> str:
        return {None: "", "spy": "spies"}.get(state.role(seat), "ambassadors")

    def figures(self, state: State, seat: int) -> dict[str, int]:
        role, outcome = state.role(seat), outcome_of(state)
        if role is None or outcome is None:
            return {"moderated": 1}
        won = outcome.ranks[seat] == 1 and 2 in outcome.ranks
        return {f"games_as_{role}": 1, f"wins_as_{role}": int(won)}

    def moderator(self, state: State) -> int | None:
        return state.moderator

    def is_out(self, state: State, seat: int) -> bool:
        return seat not in state.alive and seat != state.moderator

    def speaks_in(self, state: State, seat: int) -> str | None:
        if self.is_out(state, seat):
            return REMOVED_CHANNEL
        silenced = state.phase in ("dusk", "night") and seat != state.moderator
        return None if silenced else TABLE_CHANNEL

    def hears(self, state: State, viewer: Viewer, channel: str) -> bool:
        return channel == TABLE_CHANNEL or (viewer is not None and self.is_out(state, viewer))
