"""The routes for campaigns."""

from typing import Annotated, Any

from django.http import HttpResponse
from pydantic import AfterValidator, BaseModel, Field

from accounts import names
from games import catalog
from games.campaigns import access, exports, roster, seasons
from games.campaigns.at_tables import LEDGER_JOB
from games.campaigns.models import Campaign
from games.campaigns.standings import Season, row_json
from games.engine.values import Json
from games.tables.api import responses
from games.tables.api.auth import Request
from games.tables.api.outputs import or_refusal
from games.tables.api.router import router
from games.tables.inputs import Input
from games.tables.state import Person
from games.tables.threads import in_thread
from games.tables.work import jobs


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
    organiser = access.require_member(campaign, person.id).organiser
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
    return responses.answer(await in_thread(lambda: _summary(access.find(id), request.auth)))


@router.post("/campaigns/{id}/join", response=or_refusal(CampaignSummary))
async def join_campaign(request: Request, id: str, body: Invite) -> HttpResponse:
    """Joining again changes nothing."""

    def join() -> Json:
        campaign = access.find(id)
        roster.join(campaign, request.auth, body.invite)
        return _summary(campaign, request.auth)

    return responses.answer(await in_thread(join))


@router.get("/campaigns/{id}/standings", response=or_refusal(Standings))
async def standings(request: Request, id: str) -> HttpResponse:
    """For members: every member, the leader first."""

    def rows() -> list[Json]:
        campaign = access.find(id)
        access.require_member(campaign, request.auth.id)
        jobs.settle(LEDGER_JOB.name)
        return [row_json(row) for row in Season.of(campaign).table]

    return responses.page(request, await in_thread(rows), None)
