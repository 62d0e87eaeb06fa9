"""A move, and the four ways in which one can end the game."""

from dataclasses import replace

from games.engine.chance import Chance
from games.engine.values import Transition, public
from games.rules.infiltration.board import HEADQUARTERS_ROW, NEIGHBOURS, row_of
from games.rules.infiltration.placing import reports
from games.rules.infiltration.state import Ending, State


def legal_moves(state: State) -> tuple[str, ...]:
    return steps_of(state, state.turn)


def steps_of(state: State, seat: int) -> tuple[str, ...]:
    own = sorted(state.spies(seat))
    occupied = {*own, *state.spies(1 - seat)}
    return tuple(f"{spy}-{to}" for spy in own for to in NEIGHBOURS[spy] if to not in occupied)


def move(state: State, written: str) -> Transition[State]:
    seat = state.turn
    origin, target = written.split("-")
    state = replace(state, moves=(*state.moves, (origin, target)))
    moved = public("moved", seat=seat, origin=origin, target=target)
    if state.trapped(target):
        owners = [each for each, side in enumerate(state.sides) if target in side.traps]
        captured = public("captured", seat=seat, square=target, owners=owners)
        return Transition(replace(state, ending=Ending(1 - seat, "captured")), (moved, captured))
    state = replace(state, ending=_ending(state, seat, row_of(target)))
    return Transition(state, (moved, *reports(state, seat, (target,))))


def _ending(state: State, mover: int, row: int) -> Ending | None:
    if mover == state.black and row == HEADQUARTERS_ROW:
        return Ending(mover, "infiltrated")
    if state.moves_left == 0:
        return Ending(1 - state.black, "held")
    return None if legal_moves(state) else Ending(mover, "blocked")


def cautious_move(state: State, chance: Chance) -> str:
    """The move made for a seat whose time ran out.

    It goes onto ground that everyone knows to be safe, if there is any, so that it hints at no
    trap.
    """
    safe = {square for seat in (0, 1) for square in (*state.home(seat), *state.trodden(seat))}
    own_traps = state.sides[state.turn].traps

    def danger(written: str) -> tuple[bool, bool]:
        target = written.split("-")[1]
        return target not in safe, target in own_traps

    return min(chance.stream(f"move-{len(state.moves)}").shuffled(legal_moves(state)), key=danger)
