import pytest

from games.engine.refusals import Conflict
from games.engine.steps import Move
from tests.games.rules.ambassadors.script import Game

either_night = pytest.mark.parametrize("night", ["together", "called"])


def removed(game):
    return [(told["seat"], told["role"], told["cause"]) for told in game.told("removed")]


def test_each_role_picks_among_those_whom_the_rules_allow():
    game = Game(9).past_cues()
    game.night({game.spies[0]: game.ambassadors[0]}).deport(game.spies[2])
    alive = set(game.past_cues().state.alive)
    assert len(alive) == 7
    assert game.awaited == sorted(alive)
    assert set(game.offered(game.spies[0])) == alive - set(game.spies)
    assert set(game.offered(game.diplomat)) == alive
    for seat in (game.investigator, game.ambassadors[1]):
        assert set(game.offered(seat)) == alive - {seat}


def test_a_together_night_ends_with_the_last_pick_and_a_pick_is_final():
    game = Game().past_cues()
    key, other = game.prompt(0).key, game.prompt(0).offered[1]
    for seat in range(6):
        game.move(seat, game.offered(seat)[0])
    with pytest.raises(Conflict):
        game.take(Move(0, 0, key, (other,)))
    assert game.phase == "night"
    game.move(6, game.offered(6)[0])
    assert game.phase == "dawn"


def test_a_called_night_wakes_each_role_in_turn_and_no_pick_shortens_a_step():
    game = Game(night="called").past_cues()
    for role in ("spy", "investigator", "diplomat"):
        timers = game.match.timers()
        assert (game.match.view(None)["awake"], game.awaited) == (role, game.dealt(role))
        for seat in game.awaited:
            game.move(seat, game.ambassadors[0])
        assert (game.phase, game.match.timers()) == ("night", timers)
        game.expire("night")
    assert game.phase == "dawn"


def test_a_role_that_has_been_removed_is_still_called():
    game = Game(8, night="called")
    game.night({game.spies[0]: game.investigator}).deport(game.diplomat)
    game.night()
    assert [told["awake"] for told in game.told("night")] == ["spy", "investigator", "diplomat"] * 2


@either_night
def test_spies_see_each_others_picks_and_nobody_else_is_shown_any_change(night):
    game = Game(night=night).past_cues()
    first, second = game.spies
    others = [None, *(seat for seat in range(7) if seat not in game.spies)]
    before = list(map(game.shown, others))
    game.move(first, game.diplomat)
    assert game.match.view(second)["picks"] == [{"seat": first, "target": game.diplomat}]
    assert list(map(game.shown, others)) == before


@either_night
def test_the_player_whom_most_spies_pick_is_deported_and_their_role_is_shown(night):
    game = Game(9, night=night)
    game.night(
        dict(zip(game.spies, [game.investigator, game.diplomat, game.diplomat], strict=True))
    )
    assert removed(game) == [(game.diplomat, "diplomat", "spies")]
    assert game.diplomat not in game.match.view(None)["alive"]


def test_a_tie_among_the_spies_is_drawn_by_lot():
    drawn = set()
    for seed in range(12):
        game = Game(seed=seed)
        tied = game.ambassadors[:2]
        game.night(dict(zip(game.spies, tied, strict=True)))
        drawn.add(tied.index(game.told("dawn")[0]["target"]))
    assert drawn == {0, 1}


def test_with_no_pick_by_a_spy_there_is_no_target_and_suspicions_do_nothing():
    game = Game()
    game.night(dict.fromkeys([game.diplomat, *game.ambassadors], game.spies[0]))
    assert game.told("dawn") == [{"round": 1, "target": None, "saved": False}]
    assert removed(game) == []


@either_night
def test_an_immune_target_is_named_and_stays_and_the_diplomat_may_repeat_themselves(night):
    game = Game(9, night=night)
    picks = dict.fromkeys([game.spies[0], game.diplomat], game.diplomat)
    game.night(picks).deport(game.ambassadors[0])
    game.night(picks)
    assert [(told["target"], told["saved"]) for told in game.told("dawn")] == [
        (game.diplomat, True)
    ] * 2
    assert game.diplomat in game.state.alive


@either_night
def test_all_picks_resolve_at_once_and_immunity_does_not_stop_the_investigator(night):
    game = Game(night=night)
    spy = game.spies[0]
    game.night({spy: game.investigator, game.investigator: spy, game.diplomat: spy})
    assert removed(game) == [
        (game.investigator, "investigator", "spies"),
        (spy, "spy", "investigator"),
    ]


def test_a_player_whom_both_the_spies_and_the_investigator_pick_is_removed_once():
    game = Game()
    victim = game.ambassadors[0]
    game.night(dict.fromkeys([*game.spies, game.investigator], victim))
    assert (removed(game), len(game.state.alive)) == ([(victim, "ambassador", "spies")], 6)


@either_night
@pytest.mark.parametrize("role", ["diplomat", "investigator"])
def test_nobody_can_tell_a_pick_that_missed_from_one_that_never_came(night, role):
    missed, slept = Game(night=night), Game(night=night)
    (picker,) = missed.dealt(role)
    attack = {missed.spies[0]: missed.ambassadors[0]}
    missed.night(attack | {picker: missed.ambassadors[1]})
    slept.night(attack)
    differ = [seat for seat in (None, *range(7)) if missed.shown(seat) != slept.shown(seat)]
    assert differ == [picker]


def test_a_removed_spy_sees_only_what_is_public():
    game = Game(9)
    gone, spy, _third = game.spies
    game.night().deport(gone)
    game.past_cues().move(spy, game.diplomat)
    view = game.match.view(gone)
    assert view | {"role": None, "card": None} == game.match.view(None)
    assert (game.told("picked", gone), game.prompt(gone)) == ([], None)
