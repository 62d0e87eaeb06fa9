"""The routes for campaigns."""

from typing import Annotated, Any

from django.http import HttpResponse
from ninja import Router
from pydantic import AfterValidator, BaseModel, Field

from accounts import names
from games import catalog
from games.campaigns import exports, permissions, roster, seasons
from games.campaigns.models import Campaign
from games.campaigns.online_matches import LEDGER_JOB
from games.campaigns.standings import Season, row_json
from games.common.api import responses
from games.common.api.auth import Request
from games.common.api.schemas import Input, or_refusal
from games.common.db_threads import in_thread
from games.common.person import Person
from games.engine.values import Json
from games.jobs import queue

router = Router(tags=["Campaigns"], by_alias=True)


def _a_title(text: str) -> str:
    title = names.one_line(text)
    if "\0" in title or not title:
        raise ValueError("it needs visible characters, and no NUL")
    return title


class NewCampaign(Input):
    name: Annotated[str, Field(max_length=80), AfterValidator(_a_title)]
    games: list[str] = Field(min_length=1, max_length=50)
    best: int | None = Field(None, ge=1, le=1000, description="Count the best N in each game.")


class Invite(Input):
    invite: str = Field(max_length=200)


class CampaignSummary(BaseModel):
    id: str
    name: str
    stage: str
    best: int | None
    games: list[str]
    options: dict[str, dict[str, Any]] = Field(description="By game: what its tables must have.")
    invite: str | None = Field(description="Shown to organisers.")


class StandingsRow(BaseModel):
    rank: int
    name: str
    points: float
    played: int
    wins: int


class Standings(BaseModel):
    items: list[StandingsRow]
    next: str | None


def _summary(campaign: Campaign, person: Person) -> Json:
    organiser = permissions.require_member(campaign, person.id).organiser
    return exports.summary_json(campaign) | {"invite": campaign.invite if organiser else None}


@router.post("/campaigns", response=or_refusal(CampaignSummary, 201))
async def create_campaign(request: Request, body: NewCampaign) -> HttpResponse:
    """It runs at once. The creator organises, and is a member."""
    games: Json = {catalog.listing_of(game).rules.game: {} for game in body.games}

    def create() -> Json:
        settings = {"name": body.name, "games": games, "best": body.best}
        campaign = seasons.create(request.auth, stage=Campaign.Stage.RUNNING, **settings)
        return _summary(campaign, request.auth)

    return responses.answer(await in_thread(create), 201)


@router.get("/campaigns/{id}", response=or_refusal(CampaignSummary))
async def get_campaign(request: Request, id: str) -> HttpResponse:
    """For members."""
    return responses.answer(await in_thread(lambda: _summary(permissions.find(id), request.auth)))


@router.post("/campaigns/{id}/join", response=or_refusal(CampaignSummary))
async def join_campaign(request: Request, id: str, body: Invite) -> HttpResponse:
    """Joining again changes nothing."""

    def join() -> Json:
        campaign = permissions.find(id)
        roster.join(campaign, request.auth, body.invite)
        return _summary(campaign, request.auth)

    return responses.answer(await in_thread(join))


@router.get("/campaigns/{id}/standings", response=or_refusal(Standings))
async def standings(request: Request, id: str) -> HttpResponse:
    """For members: every member, the leader first."""

    def rows() -> list[Json]:
        campaign = permissions.find(id)
        permissions.require_member(campaign, request.auth.id)
        return [row_json(row) for row in Season.of(campaign).table]

    await queue.wait_for(LEDGER_JOB)
    return responses.page(request, await in_thread(rows), None)
