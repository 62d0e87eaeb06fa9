"""How a bot answers each prompt."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import exp
from random import Random

from games.bots.base import Sight
from games.bots.infiltration import placing
from games.bots.infiltration.beliefs import trap_odds
from games.bots.infiltration.scouting import scouting
from games.bots.infiltration.search import Search, Spies
from games.engine.values import Prompt
from games.rules.infiltration.board import NEIGHBOURS, SQUARES, Square

# Squares that are equally safe are told apart by this much chance, so that no route can be learnt.
_NOISE = 0.004
# Black stops scouting with this many moves to spare, which it may need to get past White.
_RESERVE = 3
# With time in hand, Black would as soon make one more move as take this chance of surviving one.
_PATIENCE = 0.98
# It is lower without reports, when waiting teaches Black nothing and only bores White.
_PATIENCE_WITHOUT_REPORTS = 0.85


@dataclass(frozen=True)
class Strategy:
    """The settings that make one level of bot."""

    # How many steps it follows at each depth of its search.
    widths: tuple[int, ...]
    deduces: bool = True
    scouts: bool = False


def patience(prompt: Prompt, people: int) -> tuple[float, float]:
    return (0.8, 1.1) if prompt.type == "move" else (0.2, 0.4)


def choose(strategy: Strategy, sight: Sight, prompt: Prompt, random: Random) -> Sequence[str]:
    view, is_black = sight.view, sight.seat == sight.view["black"]
    if prompt.type != "move":
        return placing.place(view, prompt, random, is_black=is_black)
    black, white = (_numbers(view["spies"][seat]) for seat in (view["black"], 1 - view["black"]))
    own, theirs = _risks(strategy, sight)
    black_risk, white_risk = (own, theirs) if is_black else (theirs, own)
    black_risk = [risk + (1 - risk) * _NOISE * random.random() for risk in black_risk]
    spare = view["moves_left"] - (7 - max(black) // 8)
    unhurried = _PATIENCE if view["reports"] else _PATIENCE_WITHOUT_REPORTS
    search = Search(black_risk, white_risk, unhurried - 0.4 * exp(-spare / 2.5))
    if strategy.scouts and is_black and view["reports"] and spare > _RESERVE:
        search = scouting(search, black, white, own, _numbers(view["reports"]))
    best = search.rank(black, white, view["moves_left"], strategy.widths, is_black)[0]
    return ["-".join(SQUARES[square] for square in best[1])]


def _numbers(squares: Sequence[Square]) -> Spies:
    return tuple(sorted(map(SQUARES.index, squares)))


def _risks(strategy: Strategy, sight: Sight) -> tuple[list[float], list[float]]:
    """What each square risks for this seat, and what the enemy must think it risks for them."""
    view = sight.view
    counts, safe = (
        tuple(view["trap_counts"]),
        [square for side in view["trodden"] for square in side],
    )
    reports = view["reports"] if strategy.deduces else {}
    # It knows its own traps, and so what the enemy's spies have reported.
    their_reports = {
        square: sum(trap in NEIGHBOURS[square] for trap in view["traps"])
        for square in (view["trodden"][1 - sight.seat] if reports else ())
    }
    theirs, suspected = trap_odds(counts, safe, reports), trap_odds(counts, safe, their_reports)
    own = theirs | dict.fromkeys(view["traps"], 1)
    barred = {square: 1 - (1 - odds) * (1 - theirs[square]) for square, odds in suspected.items()}
    return _by_number(own), _by_number(barred)


def _by_number(odds: Mapping[Square, float]) -> list[float]:
    return [odds.get(square, 0) for square in SQUARES]
