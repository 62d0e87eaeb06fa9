"""What a viewer may know."""

from games.engine.values import Json, Viewer
from games.rules.infiltration.state import State

_SEATS = (0, 1)


def view_of(state: State, viewer: Viewer) -> Json:
    shown = [state.playing or seat == viewer for seat in _SEATS]
    return {
        "phase": "over" if state.ending else "move" if state.playing else "setup",
        "black": state.black,
        "ready": [side.ready for side in state.sides],
        "turn": state.turn if state.playing and not state.ending else None,
        "spies": [sorted(state.spies(seat)) if shown[seat] else [] for seat in _SEATS],
        "traps": [] if viewer is None else list(state.sides[viewer].traps),
        "trodden": [state.trodden(seat) if state.playing else [] for seat in _SEATS],
        "reports": _reports(state, viewer),
        "last_move": "-".join(state.moves[-1]) if state.moves else None,
        "moves_left": state.moves_left,
        "trap_counts": list(state.variant.trap_counts),
    }


def _reports(state: State, viewer: Viewer) -> Json:
    if viewer is None or not (state.playing and state.variant.reports):
        return {}
    return {square: state.report(viewer, square) for square in state.trodden(viewer)}


def revelations(state: State) -> Json:
    return {
        # A resignation ends the game without the rules knowing.
        "phase": "over",
        "turn": None,
        "all_traps": [list(side.traps) for side in state.sides],
        "start": [list(side.start) for side in state.sides],
        "moves": ["-".join(move) for move in state.moves],
    }
