"""Refuses a large body of unannounced size as it arrives. Django would spool it all to disk."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from django.conf import settings

from games.common import serialization

Message = Mapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[dict[str, Any], Receive, Send], Awaitable[None]]


def limit_body(application: Application) -> Application:
    async def limited(scope: dict[str, Any], receive: Receive, send: Send) -> None:
        size = 0

        async def counting() -> Message:
            nonlocal size
            message = await receive()
            size += len(message.get("body", b""))
            if size > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
                await _refuse(send)
                return {"type": "http.disconnect"}
            return message

        await application(scope, counting, send)

    return limited


async def _refuse(send: Send) -> None:
    refusal = serialization.too_large()
    body = serialization.encode(serialization.refusal_json(refusal)).encode()
    headers = [(b"content-type", b"application/json"), (b"content-length", b"%d" % len(body))]
    await send({"type": "http.response.start", "status": refusal.status, "headers": headers})
    await send({"type": "http.response.body", "body": body})
