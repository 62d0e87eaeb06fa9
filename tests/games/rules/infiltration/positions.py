"""Positions of Infiltration, built by hand."""

from games.engine.chance import Chance
from games.engine.match import Match
from games.engine.steps import Expiry, Move
from games.rules.infiltration.rules import Infiltration
from games.rules.infiltration.state import VARIANTS, Side, State

RULES = Infiltration()
CHANCE = Chance(b"positions")


def position(
    black="a2 b2 c2 d2 e2",
    white="a7 b7 c7 d7 e7",
    black_traps="a3 a4 a5 a6",
    white_traps="b3 b4 b5 b6",
    variant="classic",
):
    """Builds a position in which seat 0 is Black, and is to move."""
    pieces = ((black, black_traps), (white, white_traps))
    sides = tuple(Side(tuple(spies.split()), tuple(traps.split())) for spies, traps in pieces)
    return Match(RULES, 2, State(VARIANTS[variant], 0, sides))


def answer(match, seat, key, *choice):
    return match.after(Move(0, seat, key, choice), CHANCE)


def play(match, moves):
    for move in moves.split():
        seat = match.state.turn
        match, _events = answer(match, seat, match.prompts(seat)[0].key, move)
    return match


def time_out(match, chance=CHANCE):
    return match.after(Expiry(0, match.timers()[0].key), chance)[0]
