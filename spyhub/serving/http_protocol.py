"""uvicorn's HTTP protocol, with limits on a request's size and on the time that it takes to arrive.

On httptools uvicorn has neither, and an application sees nothing until the headers are complete.
"""

from asyncio import TimerHandle, Transport
from http import HTTPStatus
from typing import Any

from django.conf import settings
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

from games.common import serialization
from games.engine.refusals import Refusal
from games.engine.text import phrase as _

MOST_HEADER_BYTES = 64 * 1024
MOST_PIPELINED = 64
REQUEST_SECONDS = 10
_LINGER_SECONDS = 5
# The parser cannot be interrupted, so the limits are checked between pieces of this size.
_PIECE_BYTES = 4096


class LimitedHttpProtocol(HttpToolsProtocol):
    # Bytes since the last headers ended or a piece of body came, so trailers count too.
    _header_bytes = 0
    _mid_request = False
    _discarding = False
    _timer: TimerHandle | None = None
    _running: RequestResponseCycle | None = None

    def connection_made(self, transport: Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_timer()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_timer()
        # uvicorn tells only the last of several pipelined requests.
        if self._running is not None and self._running is not self.cycle:
            _disconnect(self._running)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        start = 0
        while start < len(data) and not self._discarding:
            piece = data[start : start + min(_PIECE_BYTES, MOST_HEADER_BYTES - self._header_bytes)]
            start += len(piece)
            self._header_bytes += len(piece)
            super().data_received(piece)
            if self.transport.is_closing():
                return
            if self._header_bytes >= MOST_HEADER_BYTES:
                self._refuse(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE, _headers_too_large())
        # Any byte stops uvicorn's keep-alive timer, even one that begins no request.
        if not self._discarding and (self._mid_request or not self._is_answering()):
            self._start_timer()

    def on_message_begin(self) -> None:
        self._mid_request = True
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._header_bytes = 0
        if self._discarding:
            return
        if len(self.pipeline) >= MOST_PIPELINED:
            self._close_after_answering()
        elif self._announced_bytes() > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            self._refuse(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, serialization.too_large())
        else:
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._header_bytes = 0
        if not self._discarding:
            super().on_body(body)

    def on_message_complete(self) -> None:
        if not self._discarding:
            self._mid_request = False
            self._stop_timer()
            super().on_message_complete()

    def handle_websocket_upgrade(self) -> None:
        if not self._discarding:
            self._discarding = True
            self._stop_timer()
            super().handle_websocket_upgrade()

    def send_400_response(self, msg: str) -> None:
        if not self._discarding:
            super().send_400_response(msg)

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        self._running = cycle
        super()._start_asgi_task(cycle, app)

    def _announced_bytes(self) -> int:
        for name, value in self.headers:
            if name == b"content-length":
                # The parser has checked that it is a number, but allows any run of leading zeros.
                return int(value.lstrip(b"0") or 0)
        return 0

    def _is_answering(self) -> bool:
        """Whether a request that arrived whole still waits for its response."""
        cycle = self.cycle
        return bool(self.pipeline or (cycle and not (cycle.more_body or cycle.response_complete)))

    def _start_timer(self) -> None:
        if self._timer is None:
            self._timer = self.loop.call_later(REQUEST_SECONDS, self._time_out)

    def _stop_timer(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None

    def _time_out(self) -> None:
        self._timer = None
        if self._is_answering():
            self._start_timer()
            return
        if self._mid_request:
            self._refuse(HTTPStatus.REQUEST_TIMEOUT, _too_slow())
        self.transport.close()

    def _close_after_answering(self) -> None:
        """Closes after the current response. A pipelining client will send the rest again."""
        self._discarding = True
        if self.cycle.more_body:
            self.transport.close()
        self.cycle.keep_alive = False

    def _refuse(self, status: HTTPStatus, refusal: Refusal) -> None:
        """Answers, and discards what follows for a while, since a reset could lose the answer."""
        self._stop_timer()
        if self._is_answering():
            self._close_after_answering()
            return
        self._discarding = True
        # The application has this request already if it was the body that went wrong.
        begun = self.cycle and self.cycle.scope is self.scope
        if begun:
            _disconnect(self.cycle)
        if not (begun and self.cycle.response_started):
            self.transport.write(_response(status, refusal))
        self.transport.write_eof()
        self.flow.resume_reading()
        self._timer = self.loop.call_later(_LINGER_SECONDS, self.transport.abort)


def _disconnect(cycle: RequestResponseCycle) -> None:
    cycle.disconnected, cycle.waiting_for_100_continue = True, False
    cycle.message_event.set()


def _headers_too_large() -> Refusal:
    most = MOST_HEADER_BYTES // 1024
    detail = _("A request's address and headers hold at most %(most)s KiB.", most=most)
    return Refusal("headers_too_large", detail)


def _too_slow() -> Refusal:
    detail = _("A request must arrive whole within %(seconds)s s.", seconds=REQUEST_SECONDS)
    return Refusal("request_timeout", detail)


def _response(status: HTTPStatus, refusal: Refusal) -> bytes:
    body = serialization.encode(serialization.refusal_json(refusal)).encode()
    head = (
        f"HTTP/1.1 {status.value} {status.phrase}\r\n"
        f"content-type: application/json\r\ncontent-length: {len(body)}\r\n"
        "connection: close\r\n\r\n"
    )
    return head.encode() + body
