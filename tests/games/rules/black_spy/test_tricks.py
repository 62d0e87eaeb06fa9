"""Leading, following and taking."""

import pytest

from games.engine.refusals import Invalid
from tests.games.rules.black_spy.positions import data_of, play, position, time_out


@pytest.mark.parametrize(
    ("trick", "taker", "points"),
    [
        ("black-3 black-7a black-7b red-3", 1, 21),
        ("black-7a black-7b black-8 green-7", 2, 17),
        ("blue-2 red-2 black-7a green-11", 0, 10),
        ("black-7f black-7a black-7c", 0, 30),
        ("blue-7 black-7a red-7", 0, 0),
    ],
)
def test_the_highest_card_of_the_led_colour_takes_and_leads(trick, taker, points):
    cards = trick.split()
    match = position(*(f"{card} yellow-{8 + seat}" for seat, card in enumerate(cards)))
    match, events = play(match, *cards)
    assert data_of(events, "trick_taken") == [{"trick": 2, "seat": taker, "points": points}]
    view = match.view(None)
    assert (view["turn"], view["trick"]) == (taker, [])
    assert view["last_trick"]["plays"] == [{"seat": s, "card": c} for s, c in enumerate(cards)]


@pytest.mark.parametrize(
    ("led", "hand", "legal"),
    [
        ("blue-7", "blue-2 blue-9 black-7a red-7 green-4", "blue-2 blue-9 black-7a red-7"),
        ("red-5", "green-5 black-7a yellow-9", "green-5"),
        ("red-1", "black-7a green-3", "black-7a green-3"),
    ],
)
@pytest.mark.parametrize("first_trick", [True, False])
def test_a_player_follows_colour_or_rank_if_they_can(led, hand, legal, first_trick):
    match, _events = play(position(led, hand, "blue-1", first_trick=first_trick), led)
    assert match.prompts(1)[0].offered == tuple(legal.split())


def test_the_opening_lead_is_any_card_that_is_not_black():
    match = position("red-1 green-9 black-2", "blue-1", "blue-2", first_trick=True)
    assert match.prompts(0)[0].offered == ("red-1", "green-9")
    with pytest.raises(Invalid, match="cannot be black"):
        play(match, "black-2")


def test_the_ban_on_black_binds_only_the_opening_lead():
    match = position("red-9 red-1 black-2", "red-2 blue-1", "red-3 blue-2", first_trick=True)
    match, _events = play(match, "red-9", "red-2", "red-3")
    assert match.prompts(0)[0].offered == ("red-1", "black-2")


@pytest.mark.parametrize(("card", "why"), [("blue-9", "must follow"), ("red-3", "not in your")])
def test_a_refusal_says_which_rule_is_broken(card, why):
    match, _events = play(position("red-5", "green-5 blue-9", "red-3"), "red-5")
    with pytest.raises(Invalid, match=why):
        play(match, card)


@pytest.mark.parametrize(
    ("hand", "played"),
    [("black-2 black-7a black-11", "black-7a"), ("black-10 black-11 red-2", "black-10")],
)
def test_a_seat_that_times_out_sheds_points_or_takes_the_fewest(hand, played):
    match, _events = play(position("black-9 red-4", hand, "blue-1 blue-2"), "black-9")
    _match, events = time_out(match)
    assert [(event.type, event.data) for event in events] == [
        ("timed_out", {"seat": 1}),
        ("card_played", {"seat": 1, "card": played}),
    ]


def test_the_move_made_on_a_timeout_is_the_same_whatever_the_others_hold():
    def made_for_the_leader(*others):
        return time_out(position("red-2 blue-9 black-3", *others))[1]

    void_in_red = ("blue-1 blue-10 black-1", "green-3 green-4 black-11")
    strong_in_red = ("red-1 red-10 red-11", "red-3 yellow-9 yellow-10")
    assert made_for_the_leader(*void_in_red) == made_for_the_leader(*strong_in_red)
