"""Infiltration, as the engine sees it."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from games.engine.outcome import Outcome
from games.engine.rules import Options, Rules
from games.engine.text import Phrase
from games.engine.text import phrase as _
from games.engine.values import (
    Context,
    Json,
    Prompt,
    RoundScore,
    Timer,
    Transition,
    Viewer,
    public,
)
from games.rules.infiltration import moving, placing
from games.rules.infiltration.state import VARIANTS, State
from games.rules.infiltration.view import revelations, view_of


class InfiltrationOptions(Options):
    black: Annotated[int, Field(ge=0, le=1)] | None = None
    variant: Literal["classic", "recon"] = "classic"


class Infiltration(Rules[State, InfiltrationOptions]):
    game = "infiltration"
    version = 1
    snapshot_schema = 1
    scored = False
    live_seconds = {"setup": 120, "move": 45}
    draftable_prompts = frozenset({"spies", "trap"})
    state_type = State
    options_type = InfiltrationOptions

    def seat_counts(self, options: InfiltrationOptions) -> range:
        return range(2, 3)

    def setup(
        self, seats: int, options: InfiltrationOptions, context: Context
    ) -> Transition[State]:
        by_lot = options.black is None
        black = context.chance.stream("black").below(2) if options.black is None else options.black
        told = public("colours_chosen", black=black, by_lot=by_lot)
        return Transition(State(VARIANTS[options.variant], black), (told,))

    def prompts(self, state: State, seat: int) -> tuple[Prompt, ...]:
        if not state.playing:
            return placing.placing_prompts(state, seat)
        if seat != state.turn:
            return ()
        return (Prompt(f"move-{len(state.moves)}", "move", moving.legal_moves(state)),)

    def coming_prompt(self, state: State, seat: int) -> Prompt | None:
        if not state.playing or seat == state.turn:
            return None
        return Prompt(f"next-{len(state.moves)}", "move", moving.steps_of(state, seat))

    def why_not(self, state: State, seat: int, prompt: Prompt, item: str) -> Phrase:
        if prompt.type == "move":
            return _(
                "“%(item)s” is not a step by one of your spies to a free square beside it, "
                "written like “a2-b3”.",
                item=item,
            )
        first, last = prompt.offered[0], prompt.offered[-1]
        return _(
            "“%(item)s” is not one of the squares from %(first)s to %(last)s.",
            item=item,
            first=first,
            last=last,
        )

    def apply(
        self, state: State, seat: int, prompt: Prompt, choice: tuple[str, ...], context: Context
    ) -> Transition[State]:
        if prompt.type == "move":
            return moving.move(state, choice[0])
        return placing.place(state, seat, prompt, choice)

    def timers(self, state: State) -> tuple[Timer, ...]:
        if state.playing:
            return (Timer("move", f"move-{len(state.moves)}"),)
        return (Timer("setup", "setup"),)

    def expire(self, state: State, timer: Timer, context: Context) -> Transition[State]:
        if not state.playing:
            return placing.place_the_rest(state, context.chance)
        late = Transition(state, (public("timed_out", seat=state.turn),))
        return late.then(moving.move(state, moving.cautious_move(state, context.chance)))

    def view(self, state: State, viewer: Viewer) -> Json:
        return view_of(state, viewer)

    def final_view(self, state: State, viewer: Viewer) -> Json:
        return view_of(state, viewer) | revelations(state)

    def rounds(self, state: State) -> tuple[RoundScore, ...]:
        detail = {"black": state.black, "moves": len(state.moves_of(state.black))}
        return (RoundScore(1, None, detail),) if state.ending else ()

    def figures(self, state: State, seat: int) -> dict[str, int]:
        colour = "black" if seat == state.black else "white"
        won = state.ending is None or state.ending.winner == seat  # or the other resigned
        return {f"games_as_{colour}": 1, f"wins_as_{colour}": int(won)}

    def outcome(self, state: State) -> Outcome | None:
        if state.ending is None:
            return None
        return Outcome((1, 2) if state.ending.winner == 0 else (2, 1), None, state.ending.reason)

    def rematch_options(self, state: State, seating: Sequence[int]) -> Json:
        return {"black": seating.index(1 - state.black)}
