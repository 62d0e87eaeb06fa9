"""Six clients race for cards as fast as they can, on two servers."""

from collections import Counter
from functools import partial
from random import Random

from games.rules.logical_spies.cards import DECK
from tests.support.cluster.client import first_choice, start_table
from tests.system.playing import at_once, play_all_out, verifies
from tests.system.sockets import all_watching


def race(socket, random):
    while socket.phase in ("countdown", "race"):
        before = socket.table
        if before["prompts"]:
            choice = [random.choice(before["prompts"][0]["from"])]
            reply = socket.ask({"type": "action", **first_choice(before), "choice": choice})
            assert reply["type"] == "ack" or reply["status"] == 409, reply
        while socket.table == before:
            socket.read()


class Audit:
    """Follows every card by the public events, and holds what each seat saw against that."""

    def __init__(self, sizes, seen):
        self.piles = [[{} for _card in range(size)] for size in sizes]
        self.seen, self.hands, self.homes = seen, {}, [[] for _size in sizes]

    def follow(self, event):
        seat = event.get("seat")
        if event["type"] == "drew":
            assert seat not in self.hands
            card = self.hands[seat] = self.piles[event["pile"]].pop()
            face = self.seen[seat].pop(0)
            assert card.setdefault("face", face) == face
        elif event["type"] == "passed":
            self.piles[event["to"]].append(self.hands.pop(seat))
        elif event["type"] == "kept":
            self.homes[seat].append(self.hands.pop(seat))
        elif event["type"] == "collected":
            self.homes[seat] += [card for pile in self.piles for card in pile]


def cards_seen(socket):
    return [event["card"] for event in socket.events if event["type"] == "saw"]


def test_no_card_is_lost_doubled_or_shown_to_the_wrong_seat(cluster):
    players = cluster.players[:6]
    assert len({player.url for player in players}) == 2
    options = {"pace": 0, "rounds": 1}
    table_id = start_table(players, game="logical_spies", options=options)

    with all_watching(cluster.players[:7], table_id) as (*sockets, spectator):
        at_once(*(partial(race, socket, Random(seat)) for seat, socket in enumerate(sockets)))
        spectator.reach("accuse")
        identities = [socket.table["view"]["identity"] for socket in sockets]
        for socket, own in zip([*sockets, spectator], [*identities, []], strict=True):
            for frame in socket.of_type("table"):
                # Every sheet has a row for every card.
                shown = str({**frame["table"]["view"], "known": None}) + str(frame["events"])
                assert {card for card in DECK if card in shown} <= {*own, *cards_seen(socket)}
        play_all_out(sockets)

    audit = Audit([4] * 6, [cards_seen(socket) for socket in sockets])
    for event in spectator.events:
        audit.follow(event)
    assert (audit.hands, audit.seen, cards_seen(spectator)) == ({}, [[]] * 6, [])
    for home, identity in zip(audit.homes, identities, strict=True):
        assert len(home) == 4
        assert Counter(card["face"] for card in home if card) <= Counter(identity)
    assert not any(event.get("by_server") for event in spectator.events)
    assert verifies(players[0].get(f"/tables/{table_id}/record"))
