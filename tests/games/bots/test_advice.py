"""Hints through whole games, and that what they state is so."""

from dataclasses import replace
from random import Random

import pytest

from games import catalog
from games.bots.base import Sight
from games.bots.black_spy.advice import advise, why_play
from games.bots.selfplay import play_out
from games.engine.values import Prompt

NAMES = [f"Agent {seat}" for seat in range(7)]


def followed(game, options, seed):
    """Seat 0 follows every hint, against easy bots. Gives each with its sight, and the end."""
    listing, given = catalog.listing_of(game), []

    def choose(sight, prompt, random):
        hint = listing.tutor.advise(sight, prompt, random)
        given.append((sight, hint.choice, hint.reason.render(names=NAMES)))
        return hint.choice

    easy = listing.bots["easy"]
    pupil = replace(easy, choose=choose, memory=listing.tutor.memory, recalls=lambda prompt: True)
    bots = [pupil] + [easy] * (listing.about.usual_seats - 1)
    return given, play_out(listing.rules, bots, options, seed, racing=True).view(0)


def test_every_black_spy_hint_is_legal_and_the_reasons_vary():
    given, _end = followed("black_spy", {"deals": 1}, 1)
    assert len(given) == 16
    assert len({reason for _sight, _choice, reason in given}) > 7


@pytest.mark.parametrize(
    ("trick", "offered", "reason"),
    [
        ("red-9", "black-9", "It loses to Red 9, so its penalty of 3 goes to someone else."),
        ("red-2 red-9 black-7a", "red-3", "It loses to Red 9, so you dodge a trick that costs 10"),
        ("red-2 red-7 red-3", "red-9", "this trick takes 5 off your score"),
        (
            "red-2 black-2 red-3",
            "red-9 red-8",
            "Any card takes this trick.",
        ),
        ("red-2 black-2 red-3", "red-9 red-1", "Taking this trick costs 1 now"),
        ("", "red-1", "Every card of its colour that is still out would take"),
        ("", "red-3 red-11", "Of the 9 cards of its colour still out, 7 would take"),
        ("black-7a", "black-11", "so you take the trick: 15 so far"),
    ],
)
def test_a_black_spy_reason_states_the_facts(trick, offered, reason):
    plays = [{"seat": seat, "card": card} for seat, card in enumerate(trick.split(), start=1)]
    hand = offered.split()
    events = [{"type": "card_played", **play} for play in plays]
    sight = Sight(0, {"trick": plays, "hand": hand, "totals": [0] * 4}, events)
    assert reason in why_play(hand[0], sight, Prompt("p", "play", tuple(hand))).render()


def test_a_black_7_is_passed_for_its_cost():
    hand = ("black-7a", "black-7b", "black-7c")
    sight = Sight(0, {"trick": [], "hand": list(hand), "totals": [0] * 4}, [])
    assert "cost you 10" in advise(sight, Prompt("p", "pass", hand, 3), Random(0)).reason.render()


@pytest.mark.parametrize("black", [0, 1])
def test_a_square_that_is_called_safe_is_safe(black):
    safe = 0
    for seed in range(3):
        given, end = followed("infiltration", {"variant": "recon", "black": black}, seed)
        for _sight, choice, reason in given:
            if any(words in reason for words in ("safe", "no traps")):
                assert choice[0][-2:] not in end["all_traps"][0] + end["all_traps"][1]
                safe += 1
    assert safe


@pytest.mark.parametrize("spying", ["race", "orders"])
def test_an_accusation_that_is_called_sure_is_true(spying):
    given, end = followed("logical_spies", {"spying": spying}, 1)
    sure = [c[0].split(":") for _sight, c, why in given if "ended up" in why or "ruled out" in why]
    assert sure
    assert all(card in end["identities"][int(seat)] for seat, card in sure)


def test_whoever_is_called_a_spy_or_no_spy_is_so():
    claims = 0
    for seed in range(40):
        given, end = followed("ambassadors", {}, seed)
        for each in end["debrief"]["roles"]:
            name = NAMES[each["seat"]]
            guilty = (f"{name}, who was a Spy", f"{name} is your fellow")
            cleared = (f"{name} is no Spy", f"{name}, who is no", f"went for {name}", f"ted {name}")
            for _sight, _choice, reason in given:
                if any(words in reason for words in guilty + cleared):
                    assert any(words in reason for words in guilty) == (each["role"] == "spy")
                    claims += 1
    assert claims > 40
