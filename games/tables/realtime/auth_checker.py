"""Closes the sockets whose credentials have ended, and tells others of their notices."""

from collections.abc import Sequence
from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from accounts.models import Player
from games.common.db_threads import in_thread
from games.tables.realtime.feed import CLOSE_UNAUTHENTICATED, Feed, Watcher
from games.tables.realtime.handshake import still_admitted

# Each check takes those whose standing has just changed, and this many others in turn.
_BATCH = 250
# Long enough for a slow transaction, and for clocks that are a little apart.
_JUST_NOW = timedelta(seconds=10)

Watching = tuple[Feed, Watcher]


class SocketAuthChecker:
    def __init__(self) -> None:
        # None stands for the large screens.
        self._by_player: dict[int | None, set[Watching]] = {}
        self._yet_to_check: list[Watching] = []
        self._checked_at = timezone.now()

    def add(self, feed: Feed, watcher: Watcher) -> None:
        feed.watchers.add(watcher)
        self._by_player.setdefault(watcher.player_id, set()).add((feed, watcher))

    def remove(self, feed: Feed, watcher: Watcher) -> None:
        feed.watchers.discard(watcher)
        self._by_player[watcher.player_id].remove((feed, watcher))
        if not self._by_player[watcher.player_id]:
            del self._by_player[watcher.player_id]

    async def check(self) -> None:
        if not self._by_player:
            return
        began = timezone.now()
        # The earlier of the two, in case the clock has been set back.
        since = min(began, self._checked_at) - _JUST_NOW
        lately = Player.objects.filter(standing_changed_at__gt=since)
        # Screens are few, and have no standing that would tell of a change.
        urgent = {None, *await in_thread(list, lately.values_list("pk", flat=True))}
        if not self._yet_to_check:
            self._yet_to_check = [each for theirs in self._by_player.values() for each in theirs]
        due, self._yet_to_check = set(self._yet_to_check[:_BATCH]), self._yet_to_check[_BATCH:]
        due.update(*(self._by_player.get(player_id, ()) for player_id in urgent))
        watching = [(feed, watcher) for feed, watcher in due if watcher in feed.watchers]
        for start in range(0, len(watching), _BATCH):
            await _check(watching[start : start + _BATCH])
        self._checked_at = began


async def _check(batch: Sequence[Watching]) -> None:
    valid = await in_thread(still_admitted, {watcher.credential for _feed, watcher in batch})
    flagged = await in_thread(_flagged_among, {watcher.player_id for _feed, watcher in batch})
    for feed, watcher in batch:
        if watcher.credential not in valid:
            feed.dismiss(watcher, CLOSE_UNAUTHENTICATED)
        elif watcher.player_id in flagged:
            feed.apply_standing(watcher, flagged[watcher.player_id])
        else:
            watcher.unread = 0


def _flagged_among(player_ids: set[int | None]) -> dict[int, Player]:
    """Returns the players who are suspended or deleted, or have unread notices."""
    flag = Q(suspended_until__gt=timezone.now()) | Q(kind=Player.Kind.DELETED) | Q(unread__gt=0)
    return Player.objects.filter(flag, pk__in=player_ids - {None}).in_bulk()
