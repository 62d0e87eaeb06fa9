"""The routes for reporting, muting and blocking."""

from typing import Literal

from django.http import HttpResponse
from ninja import Router
from pydantic import BaseModel, Field

from accounts import names
from accounts.models import Block, Player
from games.common.api import responses
from games.common.api.auth import Request
from games.common.api.schemas import Text, or_refusal
from games.common.db_threads import in_thread
from games.engine.values import Json
from games.moderation import blocks, cases, targets
from games.moderation.targets import TargetInput

router = Router(tags=["Reports and blocks"], by_alias=True)


class NewReport(TargetInput):
    subject: Literal["message", "player", "name", "game"]
    category: Literal["abuse", "spam", "cheating", "stalling", "other"] = "other"
    note: Text = Field("", max_length=1000)


class NewBlock(TargetInput):
    level: Literal["mute", "block", "none"]


class Filed(BaseModel):
    subject: str


class Blocked(BaseModel):
    name: str
    level: str


class Blocks(BaseModel):
    items: list[Blocked]
    next: str | None


@router.post("/reports", response=or_refusal(Filed, 201))
async def report(request: Request, body: NewReport) -> HttpResponse:
    """Tells the moderators. You hear the outcome in your notices."""

    def file() -> None:
        about = targets.resolve(body, request.auth.id)
        note = names.one_line(body.note)
        cases.file_report(request.auth.id, body.subject, about, body.category, note)

    await in_thread(file)
    return responses.answer({"subject": body.subject}, 201)


@router.get("/me/blocks", response=or_refusal(Blocks))
async def own_blocks(request: Request) -> HttpResponse:
    """The people whom you have muted or blocked."""

    def listed() -> list[Json]:
        own = Block.objects.filter(owner=request.auth.id).order_by("pk")
        return [
            {"name": n, "level": level} for n, level in own.values_list("target__name", "level")
        ]

    return responses.page(request, await in_thread(listed), None)


@router.post("/me/blocks", response=or_refusal(Blocked))
async def block(request: Request, body: NewBlock) -> HttpResponse:
    """You do not hear someone muted. Someone blocked also cannot join your tables or invite you."""

    def set_level() -> Player:
        target = targets.resolve(body, request.auth.id).other_person(request.auth.id)
        blocks.set_level(request.auth.id, target, body.level)
        return target

    return responses.answer({"name": (await in_thread(set_level)).name, "level": body.level})
