"""Sockets without a network: the frames that a real feed sends to each watcher."""

import json

from games.tables import storage
from games.tables.queries import history
from games.tables.queries.serializers import table_for
from games.tables.realtime.feed import Feed, Watcher, table_frame


class Socket:
    """Collects the frames sent to a player or, with no player, to a large screen."""

    def __init__(self, table_id, player_id=None):
        table = storage.load(table_id)
        shown = table_for(table, player_id)
        self._sent = [table_frame(shown, history.events_after(table, shown["seat"], 0))]
        self._watcher = Watcher(player_id, None, self._sent.append, self._sent.append, table, shown)
        self._feed = Feed()
        self._feed.watchers.add(self._watcher)

    def frames(self):
        """What has been sent since the last call. A number is a close code."""
        self._feed.deliver(history.update_since(self._watcher.known))
        sent, self._sent[:] = list(self._sent), []
        return sent

    def visits(self, now, *, looking=True):
        self.frames()
        self._watcher.looking = looking
        return self._feed.visits_to_note(now)

    def heard(self):
        frames = map(json.loads, self.frames())
        return [frame["message"]["text"] for frame in frames if frame["type"] == "message"]
