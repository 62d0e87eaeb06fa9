"""Logical Spies, as the engine sees it."""

from typing import Literal

from pydantic import Field

from games.engine.outcome import Outcome, ranks_by_lowest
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
    countdown,
    public,
)
from games.rules.logical_spies import accusing, race
from games.rules.logical_spies.dealing import begin_game
from games.rules.logical_spies.server_search import give_route, play_search, unrouted
from games.rules.logical_spies.state import Settings, State
from games.rules.logical_spies.view import debrief_of, turn_json, view_of

COUNTDOWN_SECONDS = 3


class LogicalSpiesOptions(Options):
    spying: Literal["race", "orders"] = "race"
    pace: float = Field(default=0.7, ge=0, le=5)
    rounds: int = Field(default=30, ge=1, le=50)
    assist: bool = False


class LogicalSpies(Rules[State, LogicalSpiesOptions]):
    game = "logical_spies"
    version = 1
    snapshot_schema = 1
    scored = False
    live_seconds = {"spying": 120, "accuse": 90}
    optional_prompts = frozenset({"draw", "pass"})
    state_type = State
    options_type = LogicalSpiesOptions

    def seat_counts(self, options: LogicalSpiesOptions) -> range:
        return range(2, 7)

    def setup(
        self, seats: int, options: LogicalSpiesOptions, context: Context
    ) -> Transition[State]:
        pace = round(options.pace * 1000)
        settings = Settings(options.spying == "race", pace, options.rounds, options.assist)
        return begin_game(seats, settings, context.chance)

    def prompts(self, state: State, seat: int) -> tuple[Prompt, ...]:
        if state.phase == "race":
            return race.race_prompts(state, seat)
        if state.phase == "orders" and seat in unrouted(state):
            opponents = tuple(map(str, state.opponents(seat)))
            return (Prompt(f"route-{state.round}", "route", opponents, choose=len(opponents)),)
        return (accusing.accuse_prompt(state, seat),) if state.accuser == seat else ()

    def coming_prompt(self, state: State, seat: int) -> Prompt | None:
        if state.settings.racing or state.phase != "accuse" or seat in state.out:
            return None
        opponents = tuple(map(str, state.opponents(seat)))
        return Prompt(f"next-{state.round}", "route", opponents, choose=len(opponents))

    def why_not(self, state: State, seat: int, prompt: Prompt, item: str) -> Phrase:
        if prompt.type == "accuse":
            return _(
                "“%(item)s” is not “stop”, nor an opponent's seat and a card that they could "
                "still be hiding, such as “1:country-russia”.",
                item=item,
            )
        if prompt.type != "draw":
            return _("“%(item)s” is not the seat of an opponent who is still in.", item=item)
        if state.places[seat].pile:
            return _("Draw from your own pile until it is empty.")
        return _("There is no card on pile “%(item)s”.", item=item)

    def apply(
        self, state: State, seat: int, prompt: Prompt, choice: tuple[str, ...], context: Context
    ) -> Transition[State]:
        if prompt.type == "accuse":
            return accusing.accuse(state, choice[0], context.chance)
        if prompt.type == "route":
            return give_route(state, seat, tuple(map(int, choice)))
        return race.race_move(state, seat, prompt, int(choice[0]), context)

    def timers(self, state: State) -> tuple[Timer, ...]:
        if state.phase == "countdown":
            return (countdown(f"countdown-{state.round}", COUNTDOWN_SECONDS),)
        if state.phase == "accuse":
            return (Timer("accuse", accusing.turn_key(state)),)
        return (Timer("spying", f"spying-{state.round}", skippable=state.phase == "race"),)

    def expire(self, state: State, timer: Timer, context: Context) -> Transition[State]:
        if state.phase == "countdown":
            return race.start_race(state)
        if state.phase == "race":
            return play_search(state)
        if state.phase == "orders":
            late, following = unrouted(state), play_search(state)
        else:
            late = [state.turns[-1].seat]
            following = accusing.accuse(state, accusing.STOP, context.chance)
        told = tuple(public("timed_out", seat=seat) for seat in late)
        return Transition(state, told).then(following)

    def view(self, state: State, viewer: Viewer) -> Json:
        return view_of(state, viewer)

    def final_view(self, state: State, viewer: Viewer) -> Json:
        return view_of(state, viewer) | debrief_of(state)

    def is_out(self, state: State, seat: int) -> bool:
        return seat in state.out

    def rounds(self, state: State) -> tuple[RoundScore, ...]:
        finished = state.dealers if state.phase == "over" else state.dealers[:-1]
        turns: list[list[Json]] = [[] for _dealer in state.dealers]
        for turn in state.turns:
            turns[turn.round - 1].append(turn_json(turn))
        return tuple(
            RoundScore(index + 1, None, {"dealer": dealer, "turns": turns[index]})
            for index, dealer in enumerate(finished)
        )

    def figures(self, state: State, seat: int) -> dict[str, int]:
        made = [each for turn in state.turns if turn.seat == seat for each in turn.accusations]
        return {"accusations": len(made), "true_accusations": sum(each.true for each in made)}

    def outcome(self, state: State) -> Outcome | None:
        if state.phase != "over":
            return None
        # Lowest is best: those still in by their hidden cards, then the last to go out.
        standing = [
            state.seats - state.out.index(seat) if seat in state.out else -len(state.hidden(seat))
            for seat in range(state.seats)
        ]
        reason = "last_spy" if len(state.out) == state.seats - 1 else "round_limit"
        return Outcome(ranks_by_lowest(standing), None, reason)
