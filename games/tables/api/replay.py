"""Routes for looking back at a game."""

from typing import Any

from django.http import HttpResponse
from ninja import Router
from pydantic import BaseModel, Field

from accounts.rate_limits import RateLimit
from games.common import throttling
from games.common.api.auth import Request
from games.common.api.responses import answer
from games.common.api.schemas import Count, or_refusal
from games.engine.values import Json
from games.tables.api import schemas
from games.tables.api.helpers import read_table
from games.tables.domain.state import TableState
from games.tables.models import Status
from games.tables.replay import frames

router = Router(tags=["Replays"], by_alias=True)

REPLAY_PAGES = RateLimit("replays", 60, per_player=120, per_address=600)
# What a page in the view `all` counts for in that limit, since it builds every seat's view.
COST_OF_ALL = 4


class Frame(BaseModel):
    move: int = Field(description="Numbered 1, 2, 3 for each view.")
    step: int | None = Field(None, description="Once the game has ended: the record's step.")
    cursor: int
    events: list[schemas.Event]
    view: dict[str, Any]
    secrets: list[dict[str, Any]] | None = Field(
        None, description="In the view `all`: where each seat's view differs from a spectator's."
    )
    resigned: list[int]
    away: list[int] = Field(description="The seats for which a bot was standing in.")
    result: schemas.Result | None


class Replay(BaseModel):
    view: str
    moves: int = Field(description="How many this view has.")
    move: int = Field(description="The one that was asked for, or the nearest.")
    items: list[Frame]
    next: str | None


class Seed(BaseModel):
    seed: str
    commitment: str
    entropy: list[str]


@router.get("/tables/{id}/replay", response=or_refusal(Replay))
async def replay(
    request: Request, id: str, view: str | None = None, move: Count = 1, step: Count | None = None
) -> HttpResponse:
    """The page of frames that holds a move. `view` is a seat's number, `spectator` or `all`.

    Until the game ends there is only your own view, and no `step`.
    """

    def read(table: TableState) -> Json:
        perspective = frames.perspective_for(table, request.auth.id, view)
        if wait_seconds := REPLAY_PAGES.spend(
            request.auth.id, COST_OF_ALL if perspective == "all" else 1
        ):
            raise throttling.too_fast(wait_seconds)
        return frames.page_of(table, perspective, move, step)

    page = await read_table(request, id, read)
    last = page["items"][-1]["move"]
    next_url = request.build_absolute_uri(f"?view={page['view']}&move={last + 1}")
    return answer(page | {"next": next_url if last < page["moves"] else None})


@router.get("/tables/{id}/seed", response=or_refusal(Seed))
async def seed(request: Request, id: str) -> HttpResponse:
    """The seed and entropy from which all of the game's chance came, once it has ended."""
    return answer(await read_table(request, id, _seed_json))


def _seed_json(table: TableState) -> Json:
    table.require_status(Status.FINISHED, Status.ABANDONED)
    return {"seed": table.seed, "commitment": table.commitment, "entropy": table.entropy}
