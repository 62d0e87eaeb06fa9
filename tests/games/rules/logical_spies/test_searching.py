import pytest

from games.engine.refusals import Conflict, Invalid, TooSoon
from games.rules.logical_spies.race import MOST_UNWATCHED_DRAWS
from tests.games.rules.logical_spies.script import Script, cards_of

RUSSIA, FOX = cards_of(0)[:2]
BRITAIN, OWL = cards_of(1)[:2]
FRANCE, COBRA = cards_of(2)[:2]


def test_ones_own_card_is_kept_and_only_the_drawer_sees_it():
    game = Script(3)
    assert game.move(0, 0) == ["drew", "saw", "kept"]
    assert [event.type for event in game.events if event.reaches(1)] == ["drew", "kept"]
    assert (game.view(0)["holding"], game.view()["piles"]) == (None, [3, 4, 4])


def test_anothers_card_goes_on_top_of_a_pile_and_is_the_next_drawn():
    game = Script(3, [[RUSSIA, FRANCE], [BRITAIN], [COBRA]])
    game.move(0, 0)
    assert [game.view(viewer)["holding"] for viewer in (0, 1, None)] == [FRANCE, None, None]
    assert game.prompt(0).offered == ("1", "2")
    game.move(0, 1)
    game.move(1, 1)
    assert game.view(1)["holding"] == FRANCE


def test_other_piles_are_offered_only_once_ones_own_is_empty():
    game = Script(3, [[FOX], [BRITAIN, RUSSIA], [COBRA]])
    with pytest.raises(Invalid, match="your own pile"):
        game.move(0, 1)
    game.move(0, 0)
    assert game.prompt(0).offered == ("1", "2")


def test_the_pile_of_someone_who_has_finished_stays_in_play():
    game = Script(3, [[BRITAIN, RUSSIA], [FRANCE], []])
    game.move(0, 0)
    assert game.prompt(0) is None
    assert game.prompt(2).offered == ("0", "1")
    game.move(1, 1)
    game.move(1, 0)
    assert game.view()["piles"] == [2, 0, 0]


def test_the_last_searcher_collects_what_is_left():
    game = Script(2, [[BRITAIN, OWL, RUSSIA], []])
    assert game.move(0, 0)[-2:] == ["collected", "turn_started"]
    assert (game.view()["piles"], game.view()["accuser"]) == ([0, 0], 0)


def test_the_second_to_reach_for_a_last_card_is_refused_and_loses_nothing():
    game = Script(4, [[], [], [FRANCE], [RUSSIA, BRITAIN, cards_of(3)[0]]], pace=1)
    key = game.prompt(1).key
    game.move(0, 2)
    with pytest.raises(Conflict, match="got there first"):
        game.move(1, 2, key=key)
    assert game.move(1, 3, key=key)[0] == "drew"


def test_the_pace_limits_draws_but_not_passes():
    game = Script(2, [[RUSSIA, BRITAIN], [OWL]], pace=0.7)
    game.move(0, 0)
    game.move(0, 1)
    game.now = 699
    with pytest.raises(TooSoon) as refused:
        game.move(0, 0)
    assert (refused.value.code, refused.value.wait_seconds) == ("too_soon", 0.001)
    game.now = 700
    assert game.move(0, 0)[0] == "drew"


def test_an_overdue_race_is_finished_from_where_it_stands():
    game = Script(3, [[RUSSIA, FRANCE], [BRITAIN], [COBRA]])
    game.move(0, 0)
    game.expire()
    first, *_rest = game.view(0)["replay"]["errands"]
    assert first == {"seat": 0, "pile": None, "to": 1, "card": FRANCE}
    assert game.view()["phase"] == "accuse"


def test_bots_do_not_circle_for_ever_round_an_absent_person():
    game = Script(3, [[BRITAIN, FRANCE], [RUSSIA], []], bots=(1, 2))
    holder, draws = 1, 0
    while game.view()["phase"] == "race":
        draws += 1
        if "server_searched" not in game.move(holder, holder):
            game.move(holder, 3 - holder)
        holder = 3 - holder
    assert draws == MOST_UNWATCHED_DRAWS


def test_orders_are_played_by_each_ranking_and_no_card_returns_to_who_rejected_it():
    game = Script(3, [[RUSSIA, BRITAIN], [OWL], [FRANCE, COBRA]], spying="orders")
    game.move(0, 2, 1)
    game.move(2, 0, 1)
    assert game.view()["unrouted"] == [1]
    game.move(1, 0, 2)
    errands = [(e["seat"], e["pile"], e["to"]) for e in game.view()["replay"]["errands"]]
    # Seat 2 would rather pass Britain to seat 0, who has turned it down.
    assert errands[:3] == [(0, 0, 2), (1, 1, None), (2, 2, 1)]
    shown = [errand.get("card") for errand in game.view(2)["replay"]["errands"]]
    assert shown[:3] == [None, None, BRITAIN]


def test_missing_orders_go_clockwise():
    game = Script(3, [[RUSSIA, FRANCE], [BRITAIN], [COBRA]], spying="orders")
    assert game.expire()[:4] == ["timed_out"] * 3 + ["server_searched"]
    assert game.view()["replay"]["errands"][0]["to"] == 1
