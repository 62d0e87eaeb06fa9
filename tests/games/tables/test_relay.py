"""How a worker, which has no sockets of its own, sends its news."""

import asyncio
from threading import Event

import pytest

from games.tables import history, storage
from games.tables.live import relay


@pytest.fixture
def publish_through(seated, settings, monkeypatch):
    [ada] = seated(1, bots=["easy", "easy"])
    news = history.news_since(storage.load(ada.table_id))

    def publish(group_send):
        settings.REDIS_URL = "redis://unused"
        layer = type("Layer", (), {"group_send": staticmethod(group_send)})
        monkeypatch.setattr(relay, "get_channel_layer", layer)
        monkeypatch.setattr(relay, "redis_is_away", Event())
        relay.publish(news)
        return news.table.id

    return publish


def test_a_worker_keeps_pace_with_its_news(publish_through, monkeypatch):
    monkeypatch.setattr(relay, "_WORKERS_PAUSE_SECONDS", 60)
    sent = []

    async def slowly(group, message):
        await asyncio.sleep(0.05)
        sent.append(group)

    table_id = publish_through(slowly)
    assert sent == [relay.group_of(table_id)]


def test_a_worker_goes_on_while_redis_hangs(publish_through, monkeypatch):
    monkeypatch.setattr(relay, "_PATIENCE_SECONDS", 60)
    gone_on, sent = [], []

    async def hang(group, message):
        while not gone_on:
            await asyncio.sleep(0.01)
        sent.append(group)

    publish_through(hang)
    assert sent == []
    gone_on.append(True)
