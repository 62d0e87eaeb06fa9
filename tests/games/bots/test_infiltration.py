from collections import Counter
from itertools import product
from random import Random

import pytest

from benchmarks.infiltration_games import RUSH, black_wins, games_of
from games.bots.base import Sight
from games.bots.infiltration import BOTS
from games.bots.infiltration.beliefs import trap_odds
from games.engine.match import Match
from games.rules.infiltration.board import NEIGHBOURS, TRAP_ROWS, squares_in
from games.rules.infiltration.state import VARIANTS
from tests.games.rules.infiltration.positions import CHANCE, RULES, play, position

FIELD = squares_in(*TRAP_ROWS)


def choices(level, match, seat, prompt=0, times=6):
    sight, asked = Sight(seat, match.view(seat), []), match.prompts(seat)[prompt]
    return [tuple(BOTS[level].choose(sight, asked, Random(seed))) for seed in range(times)]


def touching(square, layout):
    return sum(trap in NEIGHBOURS[square] for trap in layout)


@pytest.mark.parametrize("seed", range(4))
def test_the_odds_are_those_of_counting_every_layout(seed):
    random, layouts = Random(seed), list(product(*map(squares_in, TRAP_ROWS)))
    truth = random.choice(layouts)
    safe = random.sample([s for s in squares_in(2, *TRAP_ROWS) if s not in truth], 5)
    reports = {square: touching(square, truth) for square in safe}
    fitting = [
        layout
        for layout in layouts
        if not {*layout} & {*safe} and all(touching(s, layout) == n for s, n in reports.items())
    ]
    counts = Counter(trap for layout in fitting for trap in layout)
    assert trap_odds((1, 1, 1, 1), safe, reports) == {s: counts[s] / len(fitting) for s in FIELD}


def test_two_traps_a_row_are_found_by_their_reports():
    odds = trap_odds((1, 2, 2, 2), [], {"a7": 2})
    assert [odds[square] for square in squares_in(6)] == [1, 1, 0, 0, 0, 0, 0, 0]
    assert [{odds[square] for square in squares_in(n)} for n in (3, 4)] == [{0.125}, {0.25}]


@pytest.mark.parametrize("level", BOTS)
def test_black_takes_a_win_and_white_stops_one(level):
    assert {move[4] for (move,) in choices(level, position(black="g7 a2"), 0)} == {"8"}
    threatened = play(position(black="h6 a1", white="g8 g7 f8 a7"), "h6-h7")
    # Black would enter on h8 or g8, and White has a spy for each only if g7 goes to h8.
    assert set(choices(level, threatened, 1)) == {("g7-h8",)}


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_a_bot_that_deduces_avoids_squares_that_its_reports_condemn(level):
    traps = {"black_traps": "h3 g4 h4 g5 h5 g6 h6", "white_traps": "b3 a4 b4 a5 b5 a6 b6"}
    match = position(black="a2 b2", **traps, variant="recon")
    assert not {move[3:] for (move,) in choices(level, match, 0)} & {"a3", "b3"}


@pytest.mark.parametrize("seat", [0, 1])
def test_the_experts_traps_turn_up_all_along_a_row(seat):
    match = Match.start(RULES, 2, {"black": 0}, CHANCE)[0]
    counts = Counter(choices("expert", match, seat, prompt=1, times=400))
    assert len(counts) == 8
    assert max(counts.values()) < 100


def test_in_recon_the_expert_beats_a_blind_rush_with_either_colour():
    recon, expert = VARIANTS["recon"], BOTS["expert"]
    assert sum(black_wins(games_of(recon, expert, RUSH, 10))) >= 7
    assert sum(black_wins(games_of(recon, RUSH, expert, 10))) <= 4
