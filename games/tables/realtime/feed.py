"""The sockets that watch one table, and the frames that they are sent."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from accounts.auth.identity import Credential
from accounts.models import Player
from games.common import serialization
from games.common.db_threads import run_serialized
from games.engine.faults import GameFault, game_code
from games.engine.rules import TABLE_CHANNEL
from games.engine.values import Json, Viewer
from games.tables.domain.chat import may_read
from games.tables.domain.state import TableState
from games.tables.domain.updates import ChatLine, TableUpdate, events_shown
from games.tables.queries import serializers
from games.tables.queries.serializers import faulty_table_for, own_json, shared_json
from games.tables.room.screens import ScreenPass
from games.tables.services import visits
from games.tables.services.writer import pause_on_error

CLOSE_UNAUTHENTICATED = 4401
CLOSE_SUSPENDED = 4403
CLOSE_NOT_FOUND = 4404


@dataclass(eq=False)
class Watcher:
    """One open socket, and what it has been sent so far."""

    # None for a large screen.
    player_id: int | None
    credential: Credential | ScreenPass
    send: Callable[[str], None]
    close: Callable[[int], None]
    # The state that this socket has been brought up to, and how it was shown.
    known: TableState
    shown: Json
    # The unread notices that it has been told of.
    unread: int = 0
    # False while its page is in a hidden tab, or on a locked phone.
    looking: bool = True
    # The cursor that its last visit was noted with, and when.
    noted: tuple[int, datetime] | None = None

    def visit_to_note(self, now: datetime) -> tuple[str, int, int] | None:
        table, cursor = self.known, self.shown["cursor"]
        if not (self.looking and self.player_id and self.shown["seat"] is not None):
            return None
        if (
            self.noted
            and self.noted[0] == cursor
            and abs(now - self.noted[1]) < visits.RECORD_EVERY
        ):
            return None
        self.noted = cursor, now
        return table.id, self.player_id, cursor


def table_frame(shown: Json, events: list[Json]) -> str:
    return serialization.encode({"type": "table", "table": shown, "events": events})


class Feed:
    """The sockets of this process that watch one table."""

    def __init__(self) -> None:
        self.watchers: set[Watcher] = set()
        # Sockets that are still loading the table.
        self.arriving = 0
        self.latest_version = 0
        self.catching_up = False
        # The last attempt to catch up failed, so the next check tries again.
        self.left_behind = False
        self._reporting: asyncio.Task[None] | None = None

    def furthest_behind(self) -> TableState | None:
        behind = [w.known for w in self.watchers if w.known.version < self.latest_version]
        return min(behind, key=lambda known: known.version, default=None)

    def visits_to_note(self, now: datetime) -> list[tuple[str, int, int]]:
        """Returns the visits to record. Only slow or paused tables have any."""
        one = next(iter(self.watchers), None)
        if not (one and one.known.started and (one.shown["slow"] or one.known.paused_at)):
            return []
        return [visit for each in self.watchers if (visit := each.visit_to_note(now))]

    def deliver(self, update: TableUpdate) -> None:
        """Builds each viewer's frame once, and sends it to their sockets.

        It skips a socket that has seen this update already, or has missed what came before it.
        """
        table = update.table
        self.latest_version = max(self.latest_version, table.version)
        built: dict[tuple[Viewer, bool, int], tuple[Json, str]] = {}
        shared: Json = {}
        # Searching the seats for each of a hundred spectators would cost as much as their frames.
        seats: dict[int | None, int] = {seat.holder.id: seat.number for seat in table.seats}
        for watcher in list(self.watchers):
            known = watcher.known
            if not update.since_version <= known.version < table.version:
                continue
            if not table.admits(watcher.player_id):
                self.dismiss(watcher, CLOSE_NOT_FOUND)
                continue
            viewer = seats.get(watcher.player_id)
            hosting = table.host.id == watcher.player_id
            key = (viewer, hosting, known.cursor(viewer))
            if key not in built:
                try:
                    with game_code():
                        shared = shared or shared_json(table)
                        shown = shared | own_json(table, viewer, hosting=hosting)
                except GameFault as fault:
                    shown = faulty_table_for(table, watcher.player_id)
                    self._report(table, fault)
                built[key] = shown, table_frame(shown, events_shown(update.events, viewer, key[2]))
            shown, frame = built[key]
            # A change that this viewer cannot see sends no frame, which would itself be a tell.
            if shown != watcher.shown:
                watcher.send(frame)
            for line in update.lines:
                if line.number > known.message_count and self._hears(watcher, table, line):
                    watcher.send(
                        serialization.encode(
                            {"type": "message", "message": serializers.line_json(line)}
                        )
                    )
            watcher.known, watcher.shown = table, shown

    def _hears(self, watcher: Watcher, table: TableState, line: ChatLine) -> bool:
        """Whether a socket is sent a chat line. A screen, which players see, gets only theirs."""
        if watcher.player_id is None:
            return line.channel == TABLE_CHANNEL
        try:
            wanted = watcher.player_id not in line.unheard_by
            return wanted and may_read(table, table.viewer(watcher.player_id), line.channel)
        except GameFault as fault:
            self._report(table, fault)
            return False

    def _report(self, table: TableState, fault: GameFault) -> None:
        """Pauses the table in the background, since frames are built on the event loop."""
        if not table.faulty and (self._reporting is None or self._reporting.done()):
            self._reporting = asyncio.create_task(run_serialized(pause_on_error, table.id, fault))

    def apply_standing(self, watcher: Watcher, player: Player) -> None:
        """Closes a suspended or deleted player's socket, or tells it of new notices."""
        if player.is_suspended:
            self.dismiss(watcher, CLOSE_SUSPENDED)
        elif player.kind == Player.Kind.DELETED:
            self.dismiss(watcher, CLOSE_UNAUTHENTICATED)
        elif player.unread > watcher.unread:
            watcher.send(serialization.encode({"type": "notices", "unread": player.unread}))
        watcher.unread = player.unread

    def dismiss(self, watcher: Watcher, code: int) -> None:
        self.watchers.discard(watcher)
        watcher.close(code)
