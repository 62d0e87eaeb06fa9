from random import Random

import pytest

from benchmarks.logical_spies_games import RANDOM_ACCUSER
from games.bots.base import Sight
from games.bots.logical_spies import BOTS
from games.bots.logical_spies.tracking import Tracker
from tests.games.bots.contests import standing
from tests.games.rules.logical_spies.script import Script, cards_of


def sent_home(cards, *, rounds_later=0):
    """Seat 0 draws each card and piles it before seat 1, who keeps them all."""
    events = [{"type": "round_started", "piles": [len(cards), 0]}]
    for card in cards:
        events += [{"type": "drew", "seat": 0, "pile": 0}, {"type": "saw", "card": card}]
        events += [{"type": "passed", "seat": 0, "to": 1}]
    events += [{"type": "drew", "seat": 1, "pile": 1}, {"type": "kept", "seat": 1}] * len(cards)
    return events + [{"type": "round_started", "piles": [4, 4]}] * rounds_later


@pytest.mark.parametrize(("follows", "count"), [(1, 1), (2, 2), (None, 4)])
def test_a_tracker_follows_as_many_cards_as_it_can_keep_an_eye_on(follows, count):
    tracker = Tracker(0, (), follows, forgets=False)
    tracker.watch(sent_home(cards_of(1)))
    assert tracker.holders == dict.fromkeys(cards_of(1)[:count], 1)


@pytest.mark.parametrize(("level", "remembers"), [("easy", False), ("normal", True)])
def test_only_an_easy_bot_forgets_between_rounds(level, remembers):
    game = Script(2).to_accusations()
    sight = Sight(0, game.view(0), sent_home(["gadget-umbrella"], rounds_later=1))
    named = {BOTS[level].choose(sight, game.prompt(0), Random(seed))[0] for seed in range(9)}
    assert (named == {"1:gadget-umbrella"}) == remembers


@pytest.mark.parametrize(("seats", "games", "fewest"), [(2, 40, 36), (6, 12, 7)])
def test_the_expert_beats_random_accusers(seats, games, fewest):
    expert = standing("logical_spies", BOTS["expert"], RANDOM_ACCUSER, seats, games, spying="race")
    assert sum(expert.wins.values()) >= fewest
