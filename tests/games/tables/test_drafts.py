import pytest

from tests.support.api import accepted

GAME = {"game": "infiltration", "options": {"black": 0}, "clock": "live"}
SET_UP_SECONDS = 121


def save(player, drafts):
    return player.send("PUT", f"{player.path}/drafts", {"drafts": drafts})


def first_squares(player):
    return {each["key"]: each["from"][: each["choose"]] for each in player.look()["prompts"]}


def set_up_of(player):
    table = player.look()
    return sorted(table["view"]["spies"][table["seat"]] + table["view"]["traps"])


@pytest.mark.parametrize("drafters", [1, 2])
def test_a_draft_is_played_when_time_runs_out(seated, clock, drafters):
    players = seated(2, **GAME)
    drafts = [(player, first_squares(player)) for player in players[:drafters]]
    for player, draft in drafts:
        assert accepted(save(player, draft))["drafts"] == draft
    clock.run(SET_UP_SECONDS)
    for player, draft in drafts:
        assert set_up_of(player) == sorted(square for each in draft.values() for square in each)
        assert (player.look()["view"]["phase"], player.look()["drafts"]) == ("move", {})


def test_a_move_replaces_its_own_draft_and_leaves_the_others(seated, clock):
    ada, ben = seated(2, **GAME)
    accepted(save(ada, {"trap-3": ["a3"], "trap-4": ["a4"]}))
    ada.move(prompt="trap-3", choice=["h3"])
    ben.move()
    assert ada.look()["drafts"] == {"trap-4": ["a4"]}
    clock.run(SET_UP_SECONDS)
    assert {"h3", "a4"} <= set(ada.look()["view"]["traps"])


def test_a_draft_is_secret(seated, clock):
    ada, ben = seated(2, **GAME)
    before = ben.everything()
    accepted(save(ada, first_squares(ada)))
    assert ben.everything() == before


@pytest.mark.parametrize(
    ("drafts", "status"),
    [({"move-0": ["a2-a3"]}, 409), ({"trap-3": ["a4"]}, 422), ({"spies": ["a1"] * 5}, 422)],
)
def test_an_illegal_draft_is_refused_and_the_last_one_kept(seated, drafts, status):
    ada, _ben = seated(2, **GAME)
    accepted(save(ada, {"trap-3": ["c3"]}))
    assert save(ada, drafts).status_code == status
    assert ada.look()["drafts"] == {"trap-3": ["c3"]}


def test_only_a_set_up_can_be_drafted(seated):
    ada, *_others = seated(3)
    assert save(ada, first_squares(ada)).status_code == 422
