"""The API routes that add and remove a browser's push subscription."""

from typing import Annotated

from django.http import HttpResponse
from ninja import Router
from pydantic import BaseModel, Field

from games.common.api import responses
from games.common.api.auth import Request, credential_of
from games.common.api.schemas import Input, or_refusal
from games.common.db_threads import in_thread
from games.notifications import push
from games.notifications.models import PushSubscription

router = Router(tags=["Push"], by_alias=True)

Key = Annotated[str, Field(pattern=r"^[A-Za-z0-9_=-]{1,100}$")]


class Endpoint(Input):
    endpoint: str = Field(pattern=r"^[!-~]{1,1000}$")


class Subscription(Endpoint):
    p256dh: Key
    auth: Key


class Subscribed(BaseModel):
    subscribed: bool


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
