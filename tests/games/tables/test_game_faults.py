"""Whichever of a game's functions raises, its table alone is paused and reported."""

import asyncio
import json

import pytest
from asgiref.testing import ApplicationCommunicator
from django.core.management import call_command

from games import catalog
from games.engine.refusals import Unavailable
from games.jobs.models import Failure
from games.rules.black_spy.rules import BlackSpy
from games.tables.models import Seat, Table
from games.tables.realtime.hub import hub
from games.tables.realtime.routing import socket_router
from games.tables.storage import cache
from tests.support.api import accepted, refusal
from tests.support.playing import play_on, run_due_jobs


def boom(*arguments):
    raise KeyError("black-11")


@pytest.fixture
def ada(member):
    """At a game of Black Spy with two others, and at a sound game of Infiltration too."""
    ada = member("ada", cookie=True)
    sound = ada.host("infiltration", 2, clock="untimed")
    sound.do("bots", level="easy")
    sound.do("start")
    table = ada.host(visibility="public", options={"deals": 1})
    for _other in range(2):
        member().at(table.table_id).do("join")
    table.sound = sound
    return table


def stored(visitor):
    return Table.objects.values_list("status", "faulty").get(pk=visitor.table_id)


@pytest.mark.parametrize("function", ["view", "prompts", "timers", "outcome", "coming_prompt"])
def test_a_game_that_cannot_be_shown_spoils_no_list(ada, member, clock, function):
    admin = member(is_superuser=True)
    ada.do("start")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(BlackSpy, function, boom)
        cache._tables.clear()
        listed = {table["id"]: table for table in ada.read("/me/tables")["items"]}
        assert (listed[ada.table_id]["status"], listed[ada.table_id]["faulty"]) == ("paused", True)
        assert listed[ada.sound.table_id]["prompts"]
        assert stored(ada) == ("paused", True)
        assert len(ada.read("/tables")["items"]) == 1
        assert "Has met a fault" in ada.client.get("/").text
        run_due_jobs()
        assert (Failure.objects.get().scope, admin.player.notices.count()) == (ada.table_id, 1)
    assert ada.do("resume")["prompts"]
    assert stored(ada) == ("playing", False)


def test_the_page_of_such_a_game_says_so_until_it_is_mended(ada, clock):
    ada.do("start")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(BlackSpy, "view", boom)
        for path in (ada.path, f"{ada.path}/replay"):
            page = ada.client.get(path)
            assert (page.status_code, "The admins have been told" in page.text) == (503, True)
        assert refusal(ada.get("replay")) == (503, "set_aside")
        assert ada.do("resume")["faulty"]
        assert stored(ada) == ("paused", True)
    assert ada.client.get(ada.path).status_code == 200


@pytest.mark.parametrize("function", ["rounds", "side", "figures", "is_secret_phase"])
def test_a_step_that_cannot_be_saved_is_refused_and_can_be_made_later(ada, clock, function):
    ada.do("start")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(BlackSpy, function, boom)
        for _timeout in range(70):
            if stored(ada)[1]:
                break
            clock.run(61) if function == "is_secret_phase" else _next_move(ada)
        assert stored(ada) == ("paused", True)
    ada.do("resume")
    clock.run(0)
    assert play_on(ada.table_id).status == "finished"


def _next_move(visitor):
    try:
        play_on(visitor.table_id, 1)
    except Unavailable:
        assert Failure.objects.get().scope == visitor.table_id


def test_a_game_that_cannot_start_or_be_described_is_reported(ada, member, clock):
    admin = member(is_superuser=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(BlackSpy, "setup", boom)
        assert refusal(ada.post("start")) == (503, "set_aside")
        patch.setitem(vars(catalog.listing_of("black_spy").about), "estimate", boom)
        assert len(ada.read("/me/tables")["items"]) == 2
        assert ada.client.get("/").status_code == 200
        run_due_jobs()
    assert admin.player.notices.count() == 1
    assert ada.do("start")["status"] == "playing"


def test_a_snapshot_that_cannot_be_rebuilt_spoils_no_list(ada, clock):
    ada.do("start")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(BlackSpy, "snapshot_schema", 99)
        patch.setattr(BlackSpy, "setup", boom)
        cache._tables.clear()
        assert [table["faulty"] for table in ada.read("/me/tables")["items"]].count(True) == 1
    assert stored(ada) == ("paused", True)


def test_a_socket_whose_view_fails_is_told_and_the_table_is_paused(seated, monkeypatch):
    ada, ben, _cleo = seated()
    headers = [(b"authorization", ada.client.defaults["HTTP_AUTHORIZATION"].encode())]
    scope = {"type": "websocket", "path": f"/ws{ada.path}", "query_string": b"", "headers": headers}
    action, view = ben.action(), BlackSpy.view

    async def scene():
        async with hub.running():
            socket = ApplicationCommunicator(socket_router, scope)
            await socket.send_input({"type": "websocket.connect"})
            for _accepted_and_first_frame in range(2):
                await socket.receive_output(30)
            monkeypatch.setattr(BlackSpy, "view", lambda *a: boom() if a[2] == 0 else view(*a))
            accepted(await asyncio.to_thread(ben.post, "actions", **action))
            frame = json.loads((await socket.receive_output(30))["text"])
            async with asyncio.timeout(30):
                while await asyncio.to_thread(stored, ada) != ("paused", True):
                    await asyncio.sleep(0.01)
            await socket.send_input({"type": "websocket.disconnect", "code": 1000})
            await socket.wait(30)
            return frame["table"]

    shown = asyncio.run(scene())
    assert (shown["status"], shown["faulty"], shown["view"]) == ("paused", True, {})


def test_a_broken_game_does_not_keep_its_player_from_their_account(ada, clock):
    ada.do("start")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(BlackSpy, "timers", boom)
        hours = {"action": "hours", "time_zone": "Europe/Madrid"}
        assert ada.client.post("/me/preferences", hours).status_code == 302
        assert ada.client.post("/me/data")["Content-Type"] == "application/zip"
        call_command("suspend", "ada", reason="Spam")
    assert stored(ada) == ("paused", True)
    assert Seat.objects.get(table=ada.sound.table_id, number=0).away == "ejected"
