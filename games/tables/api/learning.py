"""Routes for hints and reviews."""

import logging
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from functools import partial
from typing import Any

from django.http import HttpResponse
from ninja import Router
from pydantic import BaseModel, Field

from games.common.api.auth import Request
from games.common.api.responses import answer
from games.common.api.schemas import or_refusal
from games.common.bot_pool import BotProcessLost
from games.common.db_threads import in_thread, on_pool
from games.engine.refusals import Refusal, Unavailable
from games.engine.text import phrase as _
from games.engine.values import Json
from games.tables.api.helpers import read_table
from games.tables.learning import hints, reviews
from games.tables.services.writer import pause_on_error

router = Router(tags=["Learning"], by_alias=True)

logger = logging.getLogger(__name__)

# These threads only wait for the bot pool. There are two, so a hint never queues behind a review.
_HINT_THREAD = ThreadPoolExecutor(1, thread_name_prefix="hints")
_REVIEW_THREAD = ThreadPoolExecutor(1, thread_name_prefix="reviews")


class Hint(BaseModel):
    prompt: str = Field(description="The key of the prompt that it answers.")
    choice: list[str]
    reason: str


class Mistake(BaseModel):
    move: int = Field(description="Its number in your own view of the replay.")
    view: dict[str, Any] = Field(description="What you saw as you chose.")
    chosen: str
    better: str
    cost: float = Field(description="In expected points.")


class Review(BaseModel):
    choices: int = Field(description="How many free choices you made.")
    judged: int = Field(description="How many of the latest were looked at.")
    mistakes: list[Mistake]


async def _run_tutor(threads: Executor, table_id: str, work: Callable[[], Json]) -> Json:
    """Runs a tutor's work on these threads. If it fails, the request is refused with 503."""
    try:
        return await on_pool(threads, work)
    except Refusal:
        raise
    except BotProcessLost as error:
        logger.error("No advice could be given: %s", error)
    except Exception as error:  # from the game's tutor
        await in_thread(pause_on_error, table_id, error)
    detail = _("The server could not work that out. Try again in a moment.")
    raise Unavailable("unavailable", detail)


@router.get("/tables/{id}/hint", response=or_refusal(Hint))
async def hint(request: Request, id: str, prompt: str | None = None) -> HttpResponse:
    """An answer to your first prompt, or the one with this key, and the reason for it.

    Only in an unrated game whose other seats all began as bots.
    """
    asked = await read_table(
        request, id, partial(hints.prepare_request, person=request.auth, key=prompt)
    )
    return answer(await _run_tutor(_HINT_THREAD, id, partial(hints.compute_hint, asked)))


@router.get("/tables/{id}/review", response=or_refusal(Review))
async def review(request: Request, id: str) -> HttpResponse:
    """Your three costliest choices in a finished game, judged on what you could know then."""
    found = await read_table(
        request, id, partial(reviews.cached_review_or_request, person=request.auth)
    )
    if isinstance(found, reviews.ReviewRequest):
        found = await _run_tutor(_REVIEW_THREAD, id, partial(reviews.compute_review, found))
    return answer(found)
