"""A stale memory, a game that raises, and a client that stops reading."""

import asyncio

import pytest
from asgiref.testing import ApplicationCommunicator

from games.jobs.models import Failure
from games.rules.black_spy import rules
from games.tables import storage
from games.tables.models import Step
from games.tables.realtime.routing import socket_router
from tests.support.api import refusal
from tests.support.playing import run_due_jobs


def test_a_move_on_a_table_that_another_process_has_changed_loses_nothing(seated):
    ada, ben, cleo = seated()
    earlier, actions = storage.load(ada.table_id), [each.action() for each in (ada, ben, cleo)]
    for player, action in zip((ada, ben, cleo), actions, strict=True):
        storage.cache_table(earlier)
        player.do("actions", **action)
    leader = (ada, ben, cleo)[ada.look()["view"]["turn"]]
    action = leader.action()
    # This process believes that no card can be played yet.
    storage.cache_table(earlier)
    leader.do("actions", **action)
    assert Step.objects.count() == 5


def test_an_id_that_is_used_again_for_a_later_legal_move_changes_nothing(seated):
    ada, _ben = seated(2, game="infiltration")
    before = ada.move(id="same")
    assert ada.move(id="same") == before


def boom(*arguments):
    raise KeyError("black-11")


@pytest.mark.parametrize("mover", ["person", "timer", "bot"])
def test_a_game_that_raises_is_set_aside_and_the_rest_go_on(seated, member, clock, mover):
    admin = member(is_superuser=True)
    ada, ben = seated(2, bots=["easy"])
    other, _opponent = seated(2, game="infiltration", clock="untimed")
    if mover != "bot":
        run_due_jobs()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(rules, "pass_cards", boom)
        if mover == "person":
            assert refusal(ada.post("actions", **ada.action())) == (503, "set_aside")
        clock.run(61 if mover == "timer" else 0)
        assert (ada.look()["status"], ada.look()["faulty"]) == ("paused", True)
        other.move()
    assert (Failure.objects.get().scope, admin.player.notices.count()) == (ada.table_id, 1)
    assert b"black-11" not in Failure.objects.get().error.encode()
    ben.do("resume")
    clock.run(61)
    assert ada.look()["view"]["phase"] == "play"


def test_a_client_that_stops_reading_is_dropped_and_its_frames_freed(seated):
    ada, *_others = seated()
    bearer = ada.client.defaults["HTTP_AUTHORIZATION"].encode()
    path = f"/ws/tables/{ada.table_id}"
    scope = {"type": "websocket", "path": path, "query_string": b""}
    sent = []

    async def scene():
        stalled = asyncio.Event()

        async def application(scope, receive, send):
            async def slowly(message):
                sent.append(message)
                if message["type"] == "websocket.send":
                    await stalled.wait()
                await send(message)

            await socket_router(scope, receive, slowly)

        socket = ApplicationCommunicator(
            application, scope | {"headers": [(b"authorization", bearer)]}
        )
        await socket.send_input({"type": "websocket.connect"})
        await socket.receive_output(30)
        for _frame in range(40):
            await socket.send_input(
                {"type": "websocket.receive", "text": f'{{"id": "{"x" * 50_000}"}}'}
            )
        while not socket.input_queue.empty():
            await asyncio.sleep(0)
        stalled.set()
        while (await socket.receive_output(30))["type"] != "websocket.close":
            pass
        await socket.send_input({"type": "websocket.disconnect", "code": 1013})
        await socket.wait(30)

    asyncio.run(scene())
    assert [message.get("code") for message in sent[1:]] == [None, 1013]
