"""The secret set-up."""

from games.engine.chance import Chance
from games.engine.values import Event, Prompt, Transition, private, public
from games.rules.infiltration.board import SPIES_EACH, TRAP_ROWS, Square, squares_in
from games.rules.infiltration.state import State


def placing_prompts(state: State, seat: int) -> tuple[Prompt, ...]:
    side = state.sides[seat]
    spies = () if side.start else (Prompt("spies", "spies", state.home(seat), SPIES_EACH),)
    counts = dict(zip(TRAP_ROWS, state.variant.trap_counts, strict=True))
    traps = (Prompt(f"trap-{row}", "trap", squares_in(row), counts[row]) for row in side.bare_rows)
    return (*spies, *traps)


def place(state: State, seat: int, prompt: Prompt, choice: tuple[Square, ...]) -> Transition[State]:
    if prompt.type == "spies":
        state = state.with_side(seat, start=tuple(sorted(choice)))
    else:
        state = state.with_side(seat, traps=tuple(sorted(state.sides[seat].traps + choice)))
    events = [private([seat], "placed", piece=prompt.type, squares=sorted(choice))]
    if state.sides[seat].ready:
        events.append(public("ready", seat=seat))
    if state.playing:
        events.append(public("spies_shown", spies=[list(side.start) for side in state.sides]))
        for each, side in enumerate(state.sides):
            events += reports(state, each, side.start)
    return Transition(state, tuple(events))


def reports(state: State, seat: int, squares: tuple[Square, ...]) -> list[Event]:
    if not state.variant.reports:
        return []
    return [private([seat], "reported", square=s, traps=state.report(seat, s)) for s in squares]


def place_the_rest(state: State, chance: Chance) -> Transition[State]:
    """Sets up for each seat that ran out of time: spies along its front row, and traps by lot."""
    change = Transition(state)
    for seat in (seat for seat, side in enumerate(state.sides) if not side.ready):
        change = change.then(Transition(change.state, (public("timed_out", seat=seat),)))
        front = squares_in(2 if seat == state.black else 7)
        for prompt in placing_prompts(state, seat):
            offered = front if prompt.type == "spies" else prompt.offered
            choice = chance.stream(f"place-{seat}-{prompt.key}").shuffled(offered)[: prompt.choose]
            change = change.then(place(change.state, seat, prompt, tuple(choice)))
    return change
