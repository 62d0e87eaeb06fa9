"""Twin tables that differ only in their secrets send the same bytes to those not in on them."""

import json
import re

import pytest
import time_machine
from django.utils import timezone

from games.jobs.models import Job
from games.rules.ambassadors import night, roles
from games.tables.models import Table
from tests.games.tables.admin_pages import everything_in_the_admin
from tests.games.tables.fake_socket import Socket
from tests.games.tables.screen import Tv
from tests.support.ambassadors_table import AmbassadorsTable
from tests.support.playing import Clock

# A deal, and who picks whom. Seat 0 is an Ambassador in both. In the second, a Spy and the
# Diplomat let the night run out.
TWINS = [
    (["2", "king", "queen", "10", "ace", "3", "4"], {1: 3, 2: 3, 4: 1, 3: 3, 5: 6, 0: 4}),
    (["2", "ace", "5", "6", "jack", "10", "king"], {0: 4, 6: 2, 1: 3, 2: 0}),
]


class Outsiders:
    """An Ambassador, a spectator and the screen."""

    def __init__(self, table, people, tv):
        self.table, self.tv = table, tv
        self.visitors = [person.at(table.id) for person in people]
        self.sockets = [Socket(table.id, who) for who in (*(p.player.pk for p in people), None)]
        self.frames = [[] for _socket in self.sockets]

    def listen(self):
        for frames, socket in zip(self.frames, self.sockets, strict=True):
            frames += map(self._anonymous, socket.frames())

    def fetch(self):
        fetched = [self.tv.load().content, self.tv.client.get("/tv/status").content]
        for visitor in self.visitors:
            pages = [visitor.client.get(path) for path in (f"/tables/{self.table.id}", "/")]
            assert {page.status_code for page in pages} == {200}
            fetched += visitor.everything() + [page.content for page in pages]
        return [self._anonymous(each.decode()) for each in fetched]

    def _anonymous(self, text):
        return text.replace(self.table.id, "").replace(self.table.commitment, "")


def _received_until_dawn(game, picks, outsiders, *, dawn_too):
    fetched = []
    while game.phase != "dawn":
        outsiders.listen()
        game.clock.run(1)
        for seat in filter(game.prompt, picks):
            game.move(seat, picks[seat])
            outsiders.listen()
        fetched += outsiders.fetch()
        game.expire()
    if dawn_too:
        outsiders.listen()
        fetched += outsiders.fetch()
    return {"fetched": fetched, "frames": outsiders.frames}


@pytest.fixture
def play_twins(member, monkeypatch, bot_pauses):
    """The twins are played in turn, by the same people and at the same moments."""
    # A page masks its CSRF token anew each time.
    monkeypatch.setattr("django.middleware.csrf._get_new_csrf_string", lambda: "c" * 32)
    *players, onlooker = [member(cookie=True) for _person in range(8)]
    tv, start = Tv(), timezone.now().replace(microsecond=0)

    def play(kind, ranks, picks, dawn_too):
        monkeypatch.setattr(roles, "deal", lambda *_: [f"clubs-{rank}" for rank in ranks])
        Job.objects.filter(scope__in=Table.objects.values("pk")).delete()
        Table.objects.all().delete()
        with time_machine.travel(start, tick=False) as traveller:
            host = players[0].host("ambassadors", 7, options={"night": kind}, visibility="public")
            for player in players[1:]:
                player.at(host.table_id).do("join")
            host.do("screens", code=tv.code)
            host.do("start")
            game = AmbassadorsTable(host.table_id, Clock(traveller))
            outsiders = Outsiders(game.table, [host, onlooker], tv)
            return _received_until_dawn(game, picks, outsiders, dawn_too=dawn_too)

    return lambda kind, twins=TWINS, dawn_too=False: [play(kind, *t, dawn_too) for t in twins]


@pytest.mark.parametrize(("kind", "frames"), [("together", [3, 2, 2]), ("called", [4, 4, 4])])
def test_swapping_the_roles_and_picks_changes_no_byte_until_dawn(play_twins, kind, frames):
    first, second = play_twins(kind)
    assert first == second
    assert list(map(len, first["frames"])) == frames


def test_the_twins_are_told_apart_if_picks_leak(play_twins, monkeypatch):
    monkeypatch.setattr(night, "who_sees_pick", lambda state, seat: (0, seat))
    first, second = play_twins("together")
    assert first["fetched"] != second["fetched"]
    assert [a == b for a, b in zip(first["frames"], second["frames"], strict=True)] == [
        False,
        True,
        True,
    ]


@pytest.mark.parametrize("kind", ["together", "called"])
def test_when_the_night_runs_out_nobody_learns_who_was_awaited(play_twins, kind):
    ranks, diplomat, ambassador = TWINS[0][0], 3, 5
    picks = {0: 4, 1: 6, 2: 6, diplomat: 0, 4: 0, ambassador: 0, 6: 0}
    twins = [
        (ranks, {seat: target for seat, target in picks.items() if seat != asleep})
        for asleep in (diplomat, ambassador)
    ]
    first, second = play_twins(kind, twins, dawn_too=True)
    assert first == second
    for frames in first["frames"]:
        assert json.loads(frames[-1])["table"]["view"]["target"] == 6


def test_every_role_is_sent_the_night_and_the_dawn_together_with_one_deadline(
    ambassadors_table, bot_pauses
):
    game = ambassadors_table()
    sockets = [Socket(game.table_id, visitor.player.pk) for visitor in game.visitors]

    def sent(socket):
        tables = [json.loads(frame)["table"] for frame in socket.frames()]
        return [
            (t["view"]["phase"], t["deadline"], *(prompt["type"] for prompt in t["prompts"]))
            for t in tables
        ]

    for phase, *asked in [("dusk",), ("night", "pick"), ("dawn",)]:
        deadline = game[0].look()["deadline"]
        assert list(map(sent, sockets)) == [[(phase, deadline, *asked)]] * 7
        game.expire()


def test_staff_see_no_living_players_role_and_no_pick_in_the_admin(ambassadors_table, member):
    game = ambassadors_table(9)
    game.night({game.diplomat: 0}).deport(game.ambassadors[0])
    game.move(game.spies[0], game.diplomat)
    text = everything_in_the_admin(member(cookie=True, is_staff=True, is_superuser=True).client)
    assert [card for card in game.state.cards if card in text] == [
        game.state.cards[game.ambassadors[0]]
    ]
    assert game.table.seed not in text
    assert re.findall("diplomat|investigator|picks|[Aa]waited", text) == []
