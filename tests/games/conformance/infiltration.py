"""What a viewer of Infiltration cannot know: the enemy's traps, and their spies until shown."""

from dataclasses import replace

from games.catalog import listing_of
from games.engine.chance import Chance
from games.engine.match import Match
from games.engine.steps import Move
from games.rules.infiltration.board import NEIGHBOURS, TRAP_ROWS, row_of, squares_in
from tests.games.conformance.walk import Entry

LISTING = listing_of("infiltration")


def _moved_traps(traps, trodden, reporters, random):
    """Elsewhere in their rows, but under no spy's path, and touching each reporter as before."""

    def reports(layout):
        return [len({*NEIGHBOURS[square]} & {*layout}) for square in reporters]

    for row in TRAP_ROWS:
        others = [trap for trap in traps if row_of(trap) != row]
        free = [square for square in squares_in(row) if square not in trodden]
        moved = others + random.sample(free, len(traps) - len(others))
        traps = moved if reports(moved) == reports(traps) else traps
    return tuple(sorted(traps))


def disguise(state, step, viewer, random):
    after = Match(LISTING.rules, 2, state).after(step, Chance(b""))[0].state if step else state
    if step and not isinstance(step, Move):
        # A timeout draws lots, which this trial step has drawn differently.
        return state, step
    trodden = {square for seat in (0, 1) for square in after.trodden(seat)}
    reporting = viewer is not None and after.playing and state.variant.reports
    reporters = after.trodden(viewer) if reporting else []
    for seat in {0, 1} - {viewer}:
        side = state.sides[seat]
        changes = {}
        # The step that ends the set-up adds traps, which the reports must count as well.
        if side.traps == after.sides[seat].traps or not reporting:
            changes["traps"] = _moved_traps(side.traps, trodden, reporters, random)
        if not after.playing:
            changes["start"] = tuple(sorted(random.sample(state.home(seat), len(side.start))))
        state = state.with_side(seat, **changes)
    if step and not after.playing and step.seat != viewer:
        prompt = next(p for p in LISTING.rules.prompts(state, step.seat) if p.key == step.prompt)
        step = replace(step, choice=tuple(random.sample(prompt.offered, prompt.choose)))
    return state, step


def reshuffle(label, squares, state, viewer, random):
    secret = "trap" in label and not label.startswith(f"place-{viewer}")
    return random.sample(squares, len(squares)) if secret and not state.variant.reports else squares


ENTRY = Entry(LISTING, ({}, {"black": 1}, {"variant": "recon"}), disguise, reshuffle)
