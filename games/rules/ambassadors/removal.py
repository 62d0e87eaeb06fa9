"""Removing a player, and the end of the game that may follow."""

from dataclasses import replace

from games.engine.outcome import Outcome
from games.engine.values import Transition, public
from games.rules.ambassadors.state import Cause, Removal, State


def remove(state: State, seat: int, cause: Cause) -> Transition[State]:
    shown = public("removed", seat=seat, role=state.role(seat), card=state.cards[seat], cause=cause)
    state = state.with_round(removals=(*state.round.removals, Removal(seat, cause)))
    return Transition(replace(state, alive=tuple(s for s in state.alive if s != seat)), (shown,))


def ended_if_decided(state: State, *, round_complete: bool) -> State:
    spies = len(state.living("spy"))
    if spies == 0:
        return state.entering("over", reason="spies_caught")
    if spies > len(state.alive) - spies:
        return state.entering("over", reason="spies_outnumber")
    if round_complete and len(state.rounds) == state.round_limit:
        return state.entering("over", reason="round_limit")
    return state


def outcome_of(state: State) -> Outcome | None:
    if state.reason is None:
        return None

    def rank(seat: int) -> int | None:
        if seat == state.moderator:
            return None
        side_won = (state.role(seat) == "spy") == (state.reason == "spies_outnumber")
        return 1 if side_won or state.reason == "round_limit" else 2

    return Outcome(tuple(map(rank, range(len(state.cards)))), None, state.reason, teams=True)
