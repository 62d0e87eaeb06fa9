"""uvicorn's WebSocket protocol, parsing frames no faster than they are handled.

uvicorn parses and inflates all that one read brings, in one go. A read can hold 40,000 frames, or
250 that inflate to a megabyte each.
"""

from asyncio import BaseTransport, Handle, sleep
from typing import Any

from django.conf import settings
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import CloseCode, Frame

# A socket's allowance, which refills. Frames spend it by their inflated size.
_BURST_BYTES = 4 * 1024 * 1024
_BYTES_A_SECOND = 256 * 1024
_LEAST_BYTES_A_FRAME = 512
MOST_FRAGMENTS = 4096
# Deflate packs about 1,000 to 1 at best, so a piece finishes one frame and adds 256 KiB at most.
_PIECE_BYTES = 256
_RETRY_SECONDS = 0.05
_LINGER_SECONDS = 5


class PacedWebSocketProtocol(WebSocketsSansIOProtocol):
    """Slows a socket that has spent its allowance, or closes it if its frames are oversized."""

    _next_parse: Handle | None = None
    _refused = False

    def connection_made(self, transport: BaseTransport) -> None:
        super().connection_made(transport)
        self._unparsed = bytearray()
        self._bytes_since_frame = 0
        # When the allowance will be whole again.
        self._refilled_at = 0.0

    def data_received(self, data: bytes) -> None:
        if not self.handshake_initiated:
            super().data_received(data)
        elif not self._refused:
            self._unparsed += data
            self._parse_some()

    async def receive(self) -> Any:
        if not self.queue.empty():
            # Taking from a queue that holds something would let nobody else run.
            await sleep(0)
        message = await self.queue.get()
        if self.queue.empty():
            self._parse_some()
        return message

    def handle_events(self) -> None:
        if sizes := [len(event.data) for event in self.conn.events if isinstance(event, Frame)]:
            cost = sum(max(size, _LEAST_BYTES_A_FRAME) for size in sizes)
            # A large frame can also inflate to nothing.
            cost, self._bytes_since_frame = max(cost, self._bytes_since_frame), 0
            self._refilled_at = max(self._refilled_at, self.loop.time()) + cost / _BYTES_A_SECOND
            if len(self.frames) >= MOST_FRAGMENTS:
                return self._refuse("too many fragments")
            if self._seconds_overdrawn() and self._is_oversized(max(sizes)):
                return self._refuse("too many oversized frames")
        return super().handle_events()

    def _is_oversized(self, size: int) -> bool:
        return size + sum(map(len, self.frames)) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE

    def _seconds_overdrawn(self) -> float:
        return max(0, self._refilled_at - self.loop.time() - _BURST_BYTES / _BYTES_A_SECOND)

    def _seconds_to_wait(self) -> float:
        # A ping is answered at once, so a client that reads nothing must not be read either.
        if not (self.handshake_complete and self.writable.is_set() and self.queue.empty()):
            return _RETRY_SECONDS
        return self._seconds_overdrawn()

    def _parse_some(self) -> None:
        """Parses up to the next frames, and reads from the network only once all is parsed."""
        if self._next_parse is not None:
            self._next_parse.cancel()
            self._next_parse = None
        if self._unparsed and not self._seconds_to_wait():
            self._parse_to_next_frame()
        if self.transport.is_closing():
            self._unparsed.clear()
        elif self._unparsed:
            self.read_paused = True
            self.transport.pause_reading()
            self._next_parse = self.loop.call_later(self._seconds_to_wait(), self._parse_some)
        elif self.read_paused and (self.queue.empty() or self.close_sent):
            self.read_paused = False
            self.transport.resume_reading()

    def _parse_to_next_frame(self) -> None:
        while self._unparsed and not self.transport.is_closing():
            piece = bytes(self._unparsed[:_PIECE_BYTES])
            del self._unparsed[:_PIECE_BYTES]
            self._bytes_since_frame += len(piece)
            super().data_received(piece)
            if not self._bytes_since_frame:
                break

    def _refuse(self, reason: str) -> None:
        """Closes, and discards what follows for a while, since a reset could lose the code."""
        self._refused = self.close_sent = True
        self._unparsed.clear()
        self.frames.clear()
        self.conn.events_received()
        self.conn.fail(CloseCode.MESSAGE_TOO_BIG, reason)
        self.transport.write(b"".join(self.conn.data_to_send()))
        self.transport.write_eof()
        self.stop_keepalive()
        self.queue.put_nowait({"type": "websocket.disconnect", "code": CloseCode.MESSAGE_TOO_BIG})
        self.close_timer = self.loop.call_later(_LINGER_SECONDS, self.transport.abort)
