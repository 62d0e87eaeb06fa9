"""Someone with only docs/records.md gets its vectors, and the deals of real games."""

import json
import re
from collections import Counter
from hashlib import sha256

import pytest

from games.tables import storage
from games.tables.models import Table
from tests.games.engine import reference_shuffle
from tests.games.engine.reference_shuffle import DOC, below, stream
from tests.support.playing import play_on, random_move


def test_the_vectors():
    section = DOC.split("## Test vectors")[1]
    seed, entropy = re.findall(r"`([^`]+)`", section)[:2]
    key = reference_shuffle.key_of(seed, json.loads(entropy))
    numbers, dealer = stream(key, "test"), below(stream(key, "dealer"), 3)
    spies, traps = reference_shuffle.set_up_by_lot(key, 0)
    worked_out = [
        [sha256(bytes.fromhex(seed)).hexdigest()],
        [key.hex()],
        [f"{next(stream(key, 'test')):064x}"],
        [below(numbers, 1000) for _number in range(5)],
        reference_shuffle.shuffle(stream(key, "test"), range(10)),
        [reference_shuffle.black_spy_dealer(key, 3)],
        reference_shuffle.black_spy_hands(key, 3, 1)[0],
        reference_shuffle.role_cards(key, 7, 2),
        reference_shuffle.identities(key, 3)[0],
        [dealer],
        reference_shuffle.piles(key, 3, 1, dealer)[0],
        [below(stream(key, "black"), 2)],
        spies,
        traps,
    ]
    printed = re.findall(r"\| `([^`]+)` \|$", section, re.MULTILINE)
    assert printed == [" ".join(map(str, values)) for values in worked_out]


@pytest.fixture
def played(seated, clock):
    """Gives a finished game's key and events, from its record. With no `choose`, nobody moves."""

    def play(game, seats, choose=random_move, **options):
        host, *_others = seated(seats, game=game, options=options, start=False)
        Table.objects.filter(pk=host.table_id).update(seed="5e" * 32, version=1000)
        host.do("start", entropy="Zoë")
        if choose:
            play_on(host.table_id, clock=clock, choose=choose)
        while not (table := storage.load(host.table_id)).ended:
            clock.run((table.timer_due_at - clock.now).total_seconds())
        record = host.look("record")
        events = [
            {"type": event["type"], "audience": event["audience"], **event["data"]}
            for step in record["steps"]
            for event in step["events"]
        ]
        return reference_shuffle.key_of(record["seed"], record["entropy"]), events

    return play


def of(events, kind, field):
    return [event[field] for event in events if event["type"] == kind]


def test_black_spy(played):
    key, events = played("black_spy", 4, deals=2)
    hands = [hand for deal in (1, 2) for hand in reference_shuffle.black_spy_hands(key, 4, deal)]
    assert of(events, "hand_dealt", "cards") == hands


@pytest.mark.parametrize("how", ["random", "high_card"])
def test_ambassadors(played, how):
    key, events = played("ambassadors", 8, moderator=how)
    by_lot = reference_shuffle.lot(key, "moderator", range(8))
    moderator = (
        by_lot if how == "random" else reference_shuffle.moderator_by_high_card(key, range(8))
    )
    assert of(events, "moderator_chosen", "seat") == [moderator]
    [spies] = of(events, "roles_dealt", "spies")
    assert of(events, "role_dealt", "card") == reference_shuffle.role_cards(key, 7, spies)
    [spy_seats] = of(events, "spies_met", "spies")
    number, picks, lots = 0, Counter(), 0
    for event in events:
        if event["type"] == "dusk":
            number, picks = number + 1, Counter()
        elif event["type"] == "picked" and event["seat"] in spy_seats:
            picks[event["target"]] += 1
        elif event["type"] == "dawn" and picks:
            most = sorted(seat for seat in picks if picks[seat] == max(picks.values()))
            assert event["target"] == reference_shuffle.lot(key, f"target-{number}", most)
            lots += len(most) > 1
        elif event["type"] == "ballot_counted":
            assert event["seat"] == reference_shuffle.lot(
                key, f"ballot-{number}", sorted(event["tied"])
            )
            lots += len(event["tied"]) > 1
    assert lots


def test_logical_spies(played):
    key, events = played("logical_spies", 3, spying="orders", rounds=8)
    assert of(events, "identity_dealt", "cards") == reference_shuffle.identities(key, 3)
    assert of(events, "round_started", "dealer")[0] == below(stream(key, "dealer"), 3)
    exposed, checked = set(), Counter()
    for event in events:
        if event["type"] == "round_started":
            piles = reference_shuffle.piles(key, 3, event["round"], event["dealer"], exposed)
            assert event["piles"] == [len(pile) for pile in piles]
        elif event["type"] == "accused" and event["true"]:
            exposed.add(event["card"])
        elif event["type"] == "drew":
            drawn = piles[event["pile"]].pop()
        elif event["type"] == "saw":
            assert event["card"] == drawn
            checked[bool(exposed)] += 1
        elif event["type"] == "passed":
            piles[event["to"]].append(drawn)
    assert checked.keys() == {False, True}


def test_infiltration(played):
    key, events = played("infiltration", 2, choose=None, variant="classic")
    [black] = of(events, "colours_chosen", "black")
    assert black == below(stream(key, "black"), 2)
    set_ups = [reference_shuffle.set_up_by_lot(key, seat) for seat in (0, 1)]
    placed = of(events, "placed", "squares")
    for (spies, traps), own in zip(set_ups, (placed[:5], placed[5:]), strict=True):
        assert (own[0], sorted(square for [square] in own[1:])) == (spies, traps)
    standing = [set(spies) for spies, _traps in set_ups]
    moves = list(zip(of(events, "moved", "origin"), of(events, "moved", "target"), strict=True))
    assert moves
    for made, move in enumerate(moves):
        seat, stood_on = (black + made) % 2, {target for _origin, target in moves[:made]}
        own, others = standing[seat], standing[1 - seat]
        assert move == reference_shuffle.move_by_lot(
            key, made, own, others, stood_on, set_ups[seat][1]
        )
        standing[seat] ^= set(move)
