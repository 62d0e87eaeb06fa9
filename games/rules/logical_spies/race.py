"""The search in real time."""

from dataclasses import replace

from games.engine.values import Context, Prompt, Transition, public
from games.rules.logical_spies import search
from games.rules.logical_spies.server_search import play_search
from games.rules.logical_spies.state import State

# Bots would otherwise pass cards round for as long as an absent person holds one that they need.
MOST_UNWATCHED_DRAWS = 200


def start_race(state: State) -> Transition[State]:
    return Transition(_with_questions(replace(state, phase="race")), (public("race_started"),))


def race_prompts(state: State, seat: int) -> tuple[Prompt, ...]:
    place = state.places[seat]
    number = f"{state.round}-{place.asked}"
    if place.holding:
        return (Prompt(f"pass-{number}", "pass", tuple(map(str, state.opponents(seat)))),)
    piles = search.drawable(state, seat)
    if not piles:
        return ()
    prompt = Prompt(
        f"draw-{number}",
        "draw",
        tuple(map(str, piles)),
        withdrawn=tuple(str(pile) for pile in place.glimpsed if pile not in piles),
        not_before=place.may_draw_at,
    )
    return (prompt,)


def race_move(
    state: State, seat: int, prompt: Prompt, pile: int, context: Context
) -> Transition[State]:
    unwatched = state.unwatched_draws + (prompt.type == "draw") if seat in context.bots else 0
    state = replace(state, unwatched_draws=unwatched)
    state = state.with_place(seat, asked=state.places[seat].asked + 1, glimpsed=())
    if prompt.type == "pass":
        change = search.pass_on(state, seat, pile)
    else:
        paced = state.with_place(seat, may_draw_at=context.now + state.settings.pace_milliseconds)
        change = search.draw(paced, seat, pile)
    if len(change.state.searchers) == 1:
        return change.then(search.end_search(change.state))
    if unwatched >= MOST_UNWATCHED_DRAWS:
        return change.then(play_search(change.state))
    return Transition(_with_questions(change.state), change.events)


def _with_questions(state: State) -> State:
    """Notes what each seat is offered, so that losing a pile to someone quicker is no error."""
    for seat, place in enumerate(state.places):
        piles = search.drawable(state, seat)
        if not set(piles) <= set(place.glimpsed):
            state = state.with_place(seat, glimpsed=tuple(sorted({*place.glimpsed, *piles})))
        elif place.glimpsed and not piles:
            # Every card is in somebody's hand. The next draw is a new question.
            state = state.with_place(seat, asked=place.asked + 1, glimpsed=())
    return state
