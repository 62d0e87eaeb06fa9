"""How updates are sent through Redis."""

import asyncio
from threading import Event

import pytest

from games.tables import storage
from games.tables.queries import history
from games.tables.services import pubsub


@pytest.fixture
def publish_through(seated, settings, monkeypatch):
    [ada] = seated(1, bots=["easy", "easy"])
    update = history.update_since(storage.load(ada.table_id))

    def publish(group_send):
        settings.REDIS_URL = "redis://unused"
        layer = type("Layer", (), {"group_send": staticmethod(group_send)})
        monkeypatch.setattr(pubsub, "get_channel_layer", layer)
        monkeypatch.setattr(pubsub, "redis_is_down", Event())
        pubsub.publish(update)
        return update.table.id

    return publish


def test_a_worker_keeps_pace_with_its_updates(publish_through, monkeypatch):
    monkeypatch.setattr(pubsub, "_WORKERS_PAUSE_SECONDS", 60)
    sent = []

    async def slowly(group, message):
        await asyncio.sleep(0.05)
        sent.append(group)

    table_id = publish_through(slowly)
    assert sent == [pubsub.group_of(table_id)]


def test_a_worker_goes_on_while_redis_hangs(publish_through, monkeypatch):
    monkeypatch.setattr(pubsub, "_TIMEOUT_SECONDS", 60)
    gone_on, sent = [], []

    async def hang(group, message):
        while not gone_on:
            await asyncio.sleep(0.01)
        sent.append(group)

    publish_through(hang)
    assert sent == []
    gone_on.append(True)


def test_a_server_skips_publishing_only_while_it_is_sure_that_it_is_alone(
    publish_through, monkeypatch
):
    monkeypatch.setattr(pubsub, "_WORKERS_PAUSE_SECONDS", 60)
    monkeypatch.setattr(pubsub, "peers", pubsub.PeerTracker())
    sent, published = [], []

    async def record(group, message):
        sent.append(group)

    for own_greeting in (True, True, True, False):
        pubsub.peers.hear(own=own_greeting)
        sent.clear()
        publish_through(record)
        published.append(bool(sent))

    assert published == [True, True, False, True]
