import pytest

from games.engine.chance import Chance
from games.engine.refusals import Invalid
from tests.games.rules.infiltration.positions import play, position, time_out


def ending(match):
    outcome = match.outcome()
    return outcome and (outcome.ranks, outcome.reason)


def test_a_spy_steps_one_square_in_any_direction_onto_no_spy():
    match = position(black="d4 e4", white="d5")
    targets = {move[3:] for move in match.prompts(0)[0].offered if move.startswith("d4")}
    assert targets == {"c3", "d3", "e3", "c4", "c5", "e5"}
    for move in ("d4-d5", "d4-d6", "d4-d4", "d5-d6", "pass"):
        with pytest.raises(Invalid):
            play(match, move)


def test_black_wins_by_entering_row_8_and_white_gains_nothing_on_row_1():
    match = play(position(black="h6", white="h2"), "h6-h7 h2-h1")
    assert ending(match) is None
    assert ending(play(match, "h7-g8")) == ((1, 2), "infiltrated")


@pytest.mark.parametrize(
    ("moves", "ranks"),
    [("a2-a3", (2, 1)), ("a2-b3", (2, 1)), ("e2-e3 a7-a6", (1, 2)), ("e2-e3 a7-b6", (1, 2))],
)
def test_any_trap_captures_whoever_steps_on_it(moves, ranks):
    match = play(position(), moves)
    assert ending(match) == (ranks, "captured")
    assert moves[-2:] not in str(match.view(None)["trodden"])
    assert match.view(None)["all_traps"] == [["a3", "a4", "a5", "a6"], ["b3", "b4", "b5", "b6"]]


def test_a_player_with_no_move_loses():
    assert ending(play(position("g2 h2 f1", "h1"), "f1-g1")) == ((1, 2), "blocked")
    assert ending(play(position("g1", "g2 h2 f1"), "g1-h1 f1-g1")) == ((2, 1), "blocked")


@pytest.mark.parametrize(("variant", "limit"), [("classic", 30), ("recon", 20)])
def test_white_holds_when_blacks_last_move_does_not_arrive(variant, limit):
    match = position(black="h7", white="a7", variant=variant)
    match = play(match, "h7-g7 a7-a8 g7-h7 a8-a7 " * (limit // 2 - 1) + "h7-g7 a7-a8")
    assert (ending(match), match.view(None)["moves_left"]) == (None, 1)
    assert ending(play(match, "g7-h7")) == ((2, 1), "held")
    assert ending(play(match, "g7-h8")) == ((1, 2), "infiltrated")


def test_in_recon_each_square_stood_on_reports_the_enemys_traps_alone():
    pieces = {"black": "c2", "black_traps": "d3 d4 a5 a6", "white_traps": "b3 b4 h5 h6"}
    match = play(position(**pieces, variant="recon"), "c2-c3")
    assert (match.view(0)["reports"], match.view(None)["reports"]) == ({"c2": 1, "c3": 2}, {})
    assert play(position(**pieces), "c2-c3").view(0)["reports"] == {}


def test_a_timeout_steps_onto_known_ground_or_at_least_not_onto_its_own_trap():
    chances = [Chance(bytes([number])) for number in range(30)]
    at_home = {time_out(position(), chance).view(0)["last_move"][4] for chance in chances}
    assert at_home == {"1", "2"}
    cornered = position(black="a4", black_traps="a3 b4 a5 b5 a6", white_traps="h3 h4 h5 h6")
    assert {time_out(cornered, chance).view(0)["last_move"] for chance in chances} == {"a4-b3"}
