"""How the Black Spy bots play. The conformance suite checks that they play legally."""

from random import Random

import pytest

from games.bots.base import RANDOM, Sight
from games.bots.black_spy import BOTS
from games.catalog import listing_of
from games.engine.values import Prompt
from tests.games.bots.contests import standing
from tests.games.rules.black_spy.positions import play, position


def _played(cards):
    return [{"type": "card_played", "seat": n % 4, "card": card} for n, card in enumerate(cards)]


def _normal_plays(hand, trick=(), events=()):
    """Returns what the normal bot plays at a table of four."""
    hands = [*trick, hand, *["yellow-2"] * (3 - len(trick))]
    match, _events = play(position(*hands), *trick)
    seat = len(trick)
    sight = Sight(seat, match.view(seat), [*events, *_played(trick)])
    [card] = BOTS["normal"].choose(sight, match.prompts(seat)[0], Random(0))
    return card


def test_normal_passes_its_dangerous_cards():
    dangerous = {"black-7a", "black-10", "black-11"}
    hand = ("blue-1", "blue-7", "red-2", "red-9", "green-4", "black-1", *sorted(dangerous))
    sight = Sight(0, position(" ".join(hand), "", "", "").view(0), [])
    assert set(BOTS["normal"].choose(sight, Prompt("p", "pass", hand, 3), Random(0))) == dangerous


@pytest.mark.parametrize(
    ("trick", "hand", "card"),
    [
        pytest.param("red-6 black-7a red-2", "red-3 red-5 red-10", "red-5", id="ducks high"),
        pytest.param("black-8", "black-2 black-7a black-11", "black-7a", id="sheds a Spy"),
        pytest.param("red-4", "blue-2 green-7 black-7a", "black-7a", id="discards a Spy"),
        pytest.param("red-6 red-7 blue-7", "red-3 red-8", "red-8", id="chases coloured 7s"),
        pytest.param("red-6 red-2 red-1", "red-3 red-7", "red-7", id="takes its own 7"),
        pytest.param("red-9 red-2 red-1", "red-3 red-7", "red-3", id="gives no 7 away"),
    ],
)
def test_normal_plays_sensibly(trick, hand, card):
    assert _normal_plays(hand, trick.split()) == card


def test_normal_counts_the_cards_of_this_deal_only():
    # With the lower reds gone, a red 6 can take no trick, so it is the one to keep.
    for colour, spent in (("red", "blue-6"), ("blue", "red-6")):
        gone = _played(f"{colour}-{rank}" for rank in range(1, 6))
        assert _normal_plays("blue-6 red-6", events=gone) == spent
        forgotten = [*gone, {"type": "deal_started"}]
        assert _normal_plays("blue-6 red-6", events=forgotten) == _normal_plays("blue-6 red-6")


@pytest.mark.parametrize(
    ("bot", "other", "deals", "most"),
    [
        pytest.param(BOTS["easy"], RANDOM, 120, 13, id="easy"),
        pytest.param(BOTS["normal"], BOTS["easy"], 120, 10, id="normal"),
        pytest.param(BOTS["expert"], BOTS["normal"], 20, 12, id="expert"),
    ],
)
def test_each_level_beats_the_one_below(bot, other, deals, most):
    # Four equal players average 15 points a deal.
    assert standing("black_spy", bot, other, 4, deals, deals=1).score.mean < most


def test_every_level_is_offered():
    assert listing_of("black_spy").distinct_levels == ["easy", "normal", "expert"]
