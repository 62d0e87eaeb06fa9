"""How a worker, which has no sockets of its own, sends its news."""

import asyncio
from threading import Event

import pytest

from games.tables import storage
from games.tables.queries import history
from games.tables.services import pubsub


@pytest.fixture
def publish_through(seated, settings, monkeypatch):
    [ada] = seated(1, bots=["easy", "easy"])
    news = history.update_since(storage.load(ada.table_id))

    def publish(group_send):
        settings.REDIS_URL = "redis://unused"
        layer = type("Layer", (), {"group_send": staticmethod(group_send)})
        monkeypatch.setattr(pubsub, "get_channel_layer", layer)
        monkeypatch.setattr(pubsub, "redis_is_away", Event())
        pubsub.publish(news)
        return news.table.id

    return publish


def test_a_worker_keeps_pace_with_its_news(publish_through, monkeypatch):
    monkeypatch.setattr(pubsub, "_WORKERS_PAUSE_SECONDS", 60)
    sent = []

    async def slowly(group, message):
        await asyncio.sleep(0.05)
        sent.append(group)

    table_id = publish_through(slowly)
    assert sent == [pubsub.group_of(table_id)]


def test_a_worker_goes_on_while_redis_hangs(publish_through, monkeypatch):
    monkeypatch.setattr(pubsub, "_PATIENCE_SECONDS", 60)
    gone_on, sent = [], []

    async def hang(group, message):
        while not gone_on:
            await asyncio.sleep(0.01)
        sent.append(group)

    publish_through(hang)
    assert sent == []
    gone_on.append(True)
