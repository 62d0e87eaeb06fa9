"""The WebSocket consumers. They take pings and moves, and send frames through a bounded queue."""

import asyncio
import logging
import math
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.utils import timezone, translation
from pydantic import ValidationError

from accounts.preferences import languages
from accounts.rate_limits import set_client_address
from games.common import serialization
from games.common.db_threads import in_thread, run_serialized
from games.common.throttling import throttle
from games.engine.refusals import Forbidden, Invalid, Malformed, Refusal, TooSoon, Unavailable
from games.engine.text import phrase as _
from games.engine.values import Json
from games.tables import metrics, rate_limits
from games.tables.commands import moves
from games.tables.domain.inputs import Action
from games.tables.domain.state import no_such_table
from games.tables.realtime.feed import Feed, Watcher, table_frame
from games.tables.realtime.handshake import admit, load_first_frame, read_handshake
from games.tables.realtime.hub import hub
from games.tables.services.writer import change_table_as

logger = logging.getLogger(__name__)

_MOST_UNSENT_BYTES = 1024 * 1024
# An oversized frame counts as several, so that new sockets are no way round the allowance of each.
_BYTES_A_CALL = 64 * 1024
_CLOSE_TRY_AGAIN = 1013
# By player, or by a screen's pass.
_open_sockets: dict[object, set["TableConsumer"]] = defaultdict(set)
metrics.SOCKETS.set_function(lambda: sum(map(len, list(_open_sockets.values()))))


class _BaseConsumer(AsyncWebsocketConsumer):
    # The hub listens to the channel layer for all sockets. No layer has this alias.
    channel_layer_alias = "none"

    async def websocket_connect(self, message: Any) -> None:
        translation.activate(languages.language_from_headers(self.scope["headers"]))
        await super().websocket_connect(message)

    async def refuse(self, refusal: Refusal) -> None:
        """Refuses the handshake with the API's status and JSON, so that a client can tell why."""
        if "websocket.http.response" not in (self.scope.get("extensions") or {}):
            await self.close()
            return
        headers = [(b"Content-Type", b"application/json")]
        if isinstance(refusal, TooSoon):
            headers.append((b"Retry-After", b"%d" % math.ceil(refusal.wait_seconds)))
        body = serialization.encode(serialization.refusal_json(refusal)).encode()
        await self.base_send(
            {"type": "websocket.http.response.start", "status": refusal.status, "headers": headers}
        )
        await self.base_send(
            {"type": "websocket.http.response.body", "body": body, "more_body": False}
        )


class NotFoundConsumer(_BaseConsumer):
    """Refuses a socket whose path matches no route."""

    async def connect(self) -> None:
        await self.refuse(no_such_table())


class TableConsumer(_BaseConsumer):
    """Serves one socket at one table, for a player, a spectator or a large screen."""

    _watching: tuple[Feed, Watcher] | None = None
    _counted_as: object = None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Runs Channels' loop beside a sending task, and cleans up however the socket ends."""
        # A frame to send, or a code to close with.
        self._outbox: asyncio.Queue[str | int] = asyncio.Queue()
        self._closing, self._unsent_bytes = False, 0
        sender = asyncio.create_task(self._send_forever())
        try:
            await super().__call__(scope, receive, send)
        finally:
            sender.cancel()
            _open_sockets[self._counted_as].discard(self)
            if not _open_sockets[self._counted_as]:
                del _open_sockets[self._counted_as]
            if self._watching:
                hub.auth_checker.remove(*self._watching)

    async def dispatch(self, message: Mapping[str, Any]) -> None:
        """Calls a message's handler, without Channels' hop to a thread to close old connections.

        That thread never opens one here, and the hop would add over a tenth to the cost of a move.
        """
        await getattr(self, get_handler_name(dict(message)))(message)

    async def connect(self) -> None:
        try:
            set_client_address((self.scope.get("client") or ("",))[0])
            handshake = read_handshake(self.scope, **self.scope["url_route"]["kwargs"])
            self._person = person = await in_thread(admit, handshake.credential)
            player_id = person.id if person else None
            await throttle(player_id)
            self._count_socket(player_id or handshake.credential)
            async with hub.arriving_at(handshake.table_id) as feed:
                table, shown, backlog = await in_thread(load_first_frame, handshake, player_id)
                await self.accept()
                self._enqueue(table_frame(shown, backlog))
                watcher = Watcher(
                    player_id,
                    handshake.credential,
                    self._enqueue,
                    self._enqueue_close,
                    table,
                    shown,
                )
                hub.auth_checker.add(feed, watcher)
                self._table_id, self._watching = table.id, (feed, watcher)
        except Refusal as refusal:
            await self.refuse(refusal)

    def _count_socket(self, holder: object) -> None:
        self._counted_as = holder
        if settings.RATE_LIMITS and len(_open_sockets[holder]) >= rate_limits.MOST_SOCKETS:
            detail = _(
                "At most %(most)s sockets can be open at once.", most=rate_limits.MOST_SOCKETS
            )
            raise TooSoon("too_many_sockets", detail, 5)
        _open_sockets[holder].add(self)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self._closing:
            return
        frame: Any = None
        try:
            try:
                if text_data is None:
                    raise Malformed("bad_frame", _("Frames are JSON text, not binary."))
                frame = serialization.decode(text_data)
            finally:
                # After reading, so that the refusal names its action; and bad frames count too.
                size = len(text_data or bytes_data or "")
                await throttle(self._person.id if self._person else None, 1 + size // _BYTES_A_CALL)
            reply = await self._answer(frame)
        except Refusal as refusal:
            reply = _error_frame(frame, refusal)
        except Exception:
            logger.exception("A frame failed")
            reply = _error_frame(frame, Unavailable("failed", _("The server failed. Try again.")))
        self._enqueue(serialization.encode(reply))

    async def _answer(self, frame: object) -> Json:
        match frame:
            case {"type": "ping", "looking": bool(looking)} if self._watching:
                self._watching[1].looking = looking
        match frame:
            case {"type": "ping", "clock": True}:
                return {"type": "pong", "now": serialization.timestamp(timezone.now())}
            case {"type": "ping"}:
                return {"type": "pong"}
            case {"type": "action", **fields}:
                if self._person is None:
                    raise Forbidden("not_seated", _("A screen only watches."))
                try:
                    action = Action.model_validate(fields)
                except ValidationError as error:
                    raise serialization.validation_refusal(error.errors()[0]) from error
                with metrics.MOVE_SECONDS.time():
                    await run_serialized(
                        change_table_as, self._table_id, self._person, moves.move, action
                    )
                return {"type": "ack", "id": action.id}
        raise Invalid("bad_frame", _("A frame is an object whose “type” is “ping” or “action”."))

    def _enqueue(self, frame: str) -> None:
        """Queues a frame to send, or closes the socket if its client has stopped reading."""
        if self._closing:
            return
        if self._unsent_bytes > _MOST_UNSENT_BYTES:
            # It will catch up from its cursor when it reconnects, so what waits can go.
            while not self._outbox.empty():
                self._outbox.get_nowait()
            self._enqueue_close(_CLOSE_TRY_AGAIN)
        else:
            self._unsent_bytes += len(frame)
            self._outbox.put_nowait(frame)

    def _enqueue_close(self, code: int) -> None:
        if not self._closing:
            self._closing = True
            self._outbox.put_nowait(code)

    async def _send_forever(self) -> None:
        # The server raises one of these when the client has gone, and then disconnects.
        with suppress(OSError, RuntimeError):
            while isinstance(item := await self._outbox.get(), str):
                self._unsent_bytes -= len(item)
                await self.send(text_data=item)
            await self.close(item)


def _error_frame(frame: object, refusal: Refusal) -> Json:
    action_id = frame.get("id") if isinstance(frame, dict) else None
    return {
        "type": "error",
        "id": action_id if isinstance(action_id, str | int) else None,
        "status": refusal.status,
        **serialization.refusal_json(refusal),
    }
