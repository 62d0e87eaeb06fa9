"""The public routes for ratings."""

from typing import Annotated

from django.http import HttpRequest, HttpResponse
from ninja import Router
from pydantic import BaseModel, Field

from games import catalog
from games.common.api import responses
from games.common.api.schemas import or_refusal
from games.common.authentication import member_named
from games.common.db_threads import in_thread
from games.engine.refusals import NotFound
from games.engine.text import phrase as _
from games.engine.values import Json
from games.jobs import queue
from games.ratings import leaderboards
from games.ratings.updates import RATING_JOB

router = Router(tags=["Ratings"], by_alias=True)


class GameRating(BaseModel):
    rating: int
    games: int
    provisional: bool


class RatedPlayer(BaseModel):
    name: str
    ratings: dict[str, GameRating] = Field(description="For each game that they are rated at.")


class Leader(GameRating):
    rank: int
    name: str


class Leaders(BaseModel):
    items: list[Leader]
    next: str | None


@router.get("/players/{name}", response=or_refusal(RatedPlayer), auth=None)
async def player(request: HttpRequest, name: str) -> HttpResponse:
    """A member's ratings."""
    await queue.wait_for(RATING_JOB)
    return responses.answer(await in_thread(_player_json, name))


def _player_json(name: str) -> Json:
    account = member_named(name)
    ratings = {
        each.game: {
            "rating": each.skill.shown,
            "games": each.games,
            "provisional": each.provisional,
        }
        for each in account.player.ratings.order_by("game")
    }
    return {"name": account.username, "ratings": ratings}


@router.get("/leaderboards/{game}", response=or_refusal(Leaders), auth=None)
async def leaderboard(
    request: HttpRequest, game: str, page: Annotated[int, Field(ge=1, le=10**9)] = 1
) -> HttpResponse:
    """A game's players by rating, the provisional last."""
    if game not in catalog.LISTINGS:
        raise NotFound("unknown_game", _("There is no game “%(game)s”.", game=game))
    await queue.wait_for(RATING_JOB)
    lines, more = await in_thread(_page, game, page)
    return responses.page(
        request, leaderboards.as_json(lines), f"page={page + 1}" if more else None
    )


def _page(game: str, number: int) -> tuple[list[leaderboards.Line], bool]:
    size = leaderboards.size_of(game)
    return leaderboards.page_of(game, number, size), number < leaderboards.page_count(size)
