"""The API routes for a browser's push subscription, and for reading notices."""

from typing import Annotated

from django.http import HttpResponse
from ninja import Router
from pydantic import BaseModel, Field

from games.common.api import responses
from games.common.api.auth import Request, credential_of
from games.common.api.schemas import Input, or_refusal
from games.common.db_threads import in_thread
from games.engine.values import Json
from games.notifications import inbox, push
from games.notifications.models import Notice, PushSubscription

router = Router(tags=["Push"], by_alias=True)

Key = Annotated[str, Field(pattern=r"^[A-Za-z0-9_=-]{1,100}$")]


class Endpoint(Input):
    endpoint: str = Field(pattern=r"^[!-~]{1,1000}$")


class Subscription(Endpoint):
    p256dh: Key
    auth: Key


class Subscribed(BaseModel):
    subscribed: bool


class NoticeLink(Input):
    link: str = Field(pattern=r"^/[!-~]{0,399}$", description="A page's path, such as a table's.")


class ReadNotices(BaseModel):
    texts: list[str] = Field(description="Oldest first.")
    unread: int = Field(description="How many other notices are still unread.")


@router.put("/me/push", response=or_refusal(Subscribed))
async def subscribe(request: Request, body: Subscription) -> HttpResponse:
    """Sends your alerts to a browser's push subscription, until this login or token ends."""
    keys = (body.endpoint, body.p256dh, body.auth)
    await in_thread(push.subscribe, request.auth.id, credential_of(request), *keys)
    return responses.answer({"subscribed": True})


@router.delete("/me/push", response=or_refusal(Subscribed))
async def unsubscribe(request: Request, body: Endpoint) -> HttpResponse:
    """Stops sending your alerts to this push subscription."""
    own = PushSubscription.objects.filter(player=request.auth.id, endpoint=body.endpoint)
    await in_thread(own.delete)
    return responses.answer({"subscribed": False})


@router.post("/me/notices/read", response=or_refusal(ReadNotices), tags=["Notices"])
async def read_notices(request: Request, body: NoticeLink) -> HttpResponse:
    """Gives your unread notices that lead to this page, and marks them as read."""
    return responses.answer(await in_thread(_read_notices, request.auth.id, body.link))


def _read_notices(player_id: int, link: str) -> Json:
    unread = Notice.objects.filter(player=player_id, read=False)
    found = list(unread.filter(link=link).order_by("pk"))
    inbox.mark_read(player_id, unread.filter(pk__in=[notice.pk for notice in found]))
    return {"texts": [notice.text for notice in found], "unread": unread.count()}
