import pytest

from games.engine.chance import Chance
from games.engine.match import Match
from games.engine.refusals import Invalid
from tests.games.rules.infiltration.positions import CHANCE, RULES, answer, time_out

SPIES = ("a1", "b1", "c2", "d2", "h1")


def begun(chance=CHANCE, **options):
    return Match.start(RULES, 2, options, chance)[0]


def test_colours_are_chosen_or_drawn_by_lot():
    chances = [Chance(bytes([number])) for number in range(12)]
    assert {begun(chance).view(None)["black"] for chance in chances} == {0, 1}
    assert {begun(chance, black=1).view(None)["black"] for chance in chances} == {1}


@pytest.mark.parametrize(("variant", "traps"), [("classic", (1, 1, 1, 1)), ("recon", (1, 2, 2, 2))])
def test_five_prompts_stand_at_once_for_each_seat(variant, traps):
    match = begun(black=1, variant=variant)
    for seat, home in ((0, "78"), (1, "12")):
        asked = [(p.type, p.choose, {s[1] for s in p.offered}) for p in match.prompts(seat)]
        rows = [("trap", count, {row}) for count, row in zip(traps, "3456", strict=True)]
        assert asked == [("spies", 5, {*home}), *rows]


def test_a_piece_outside_its_rows_is_refused_with_the_reason():
    with pytest.raises(Invalid, match="from a3 to h3"):
        answer(begun(), 0, "trap-3", "a4")


def test_spies_are_shown_only_when_both_are_done():
    match, _events = answer(begun(black=0), 0, "spies", *SPIES)
    for row in "3456":
        match, _events = answer(match, 0, f"trap-{row}", f"c{row}")
    assert [match.view(viewer)["spies"][0] for viewer in (0, 1, None)] == [[*SPIES], [], []]
    match = time_out(match)
    assert match.view(1)["spies"][0] == [*SPIES]
    assert (match.view(None)["traps"], match.view(None)["turn"]) == ([], 0)


def test_a_timeout_keeps_what_was_placed_and_places_the_rest():
    match = time_out(answer(begun(black=0), 1, "trap-5", "g5")[0])
    assert "g5" in match.view(1)["traps"]
    for seat, front in ((0, "2"), (1, "7")):
        view = match.view(seat)
        assert sorted(trap[1] for trap in view["traps"]) == [*"3456"]
        assert [spy[1] for spy in view["spies"][seat]] == [front] * 5
