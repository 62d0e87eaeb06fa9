"""A seat's review of a finished game. It is worked out when first asked for, and then cached."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from django.core.cache import cache

from accounts.rate_limits import RateLimit
from games import catalog
from games.bots.base import Sight
from games.bots.tutoring import Appraise
from games.common import throttling
from games.common.bot_pool import run_in_bot_pool
from games.common.person import Person
from games.engine.refusals import Conflict
from games.engine.text import phrase as _
from games.engine.values import Json, Prompt
from games.tables.domain.state import TableState
from games.tables.learning import mistakes
from games.tables.models import Status, Step

REVIEWS = RateLimit("reviews", 60, per_player=6, per_address=60)
_CACHE_SECONDS = 7 * 24 * 3600


@dataclass(frozen=True)
class ReviewRequest:
    """All that is needed to work out a review without the database."""

    key: str
    game: mistakes.StoredGame
    seat: int
    memory: int
    appraise: Appraise


def are_offered(game: str) -> bool:
    """Whether this game has reviews."""
    tutor = catalog.listing_of(game).tutor
    return tutor is not None and tutor.appraise is not None


def cached_review_or_request(table: TableState, person: Person) -> Json | ReviewRequest:
    """The person's review if it is cached, or else what is needed to work it out."""
    seat = table.require_seat(person).number
    table.require_status(Status.FINISHED)
    tutor = catalog.listing_of(table.game).tutor
    if tutor is None or tutor.appraise is None:
        raise Conflict("no_review", _("This game has no review."))
    key = f"review:{table.id}:{seat}"
    cached: Json | None = cache.get(key)
    if cached is not None:
        return cached
    throttling.enforce(REVIEWS, person.id)
    steps = Step.objects.filter(table=table.id).order_by("number").values_list("body", flat=True)
    game = mistakes.StoredGame(
        table.game, table.rules_version, table.seat_count, table.options, table.chance, list(steps)
    )
    return ReviewRequest(key, game, seat, tutor.memory, tutor.appraise)


def compute_review(request: ReviewRequest) -> Json:
    """Works out and caches a review, unless another request has done so meanwhile.

    It waits for the bot pool, so keep it off the database threads.
    """
    review: Json | None = cache.get(request.key)
    if review is None:
        review = _compute(request)
        cache.set(request.key, review, _CACHE_SECONDS)
    return review


def _compute(request: ReviewRequest) -> Json:
    decisions, total = run_in_bot_pool(
        mistakes.decisions_in, request.game, request.seat, request.memory
    )

    def appraise(sight: Sight, prompt: Prompt, random: Random) -> Mapping[str, float]:
        """Appraises one decision in the bot pool, so that a bot never waits for a whole review."""
        return run_in_bot_pool(request.appraise, sight, prompt, random)

    costliest = [
        {
            "move": mistake.decision.move,
            "view": mistake.decision.sight.view,
            "chosen": mistake.decision.chosen,
            "better": mistake.better,
            "cost": round(mistake.cost, 1),
        }
        for mistake in mistakes.costliest(decisions, appraise, Random(request.key))
    ]
    return {"choices": total, "judged": len(decisions), "mistakes": costliest}
