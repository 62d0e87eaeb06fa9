"""A server's periodic check, which finds the changes that no message told it of."""

import asyncio

from games.common.db_threads import unavailable
from games.tables import storage
from games.tables.queries import history
from games.tables.queries.serializers import table_for
from games.tables.realtime import hub
from games.tables.realtime.feed import Watcher


def test_a_catch_up_that_fails_is_tried_again_with_no_further_change(seated, monkeypatch):
    ada, *_others = seated()
    before = storage.load(ada.table_id)
    ada.move()
    update_since, failures = history.update_since, [unavailable(OSError("gone"))]

    def failing_once(known):
        if failures:
            raise failures.pop()
        return update_since(known)

    monkeypatch.setattr(history, "update_since", failing_once)
    monkeypatch.setattr(hub, "_CHECK_SECONDS", 0.01)

    async def first_frame():
        frames, server, player_id = asyncio.Queue(), hub.Hub(), ada.player.pk
        shown = table_for(before, player_id)
        async with server.running():
            async with server.arriving_at(before.id) as feed:
                feed.watchers.add(Watcher(player_id, None, frames.put_nowait, None, before, shown))
            return await asyncio.wait_for(frames.get(), 30)

    assert '"events":[{' in asyncio.run(first_frame())
    assert failures == []
