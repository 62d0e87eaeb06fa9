"""A seat's review of a finished game. It is worked out when first asked for, and then kept."""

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
_KEPT_SECONDS = 7 * 24 * 3600


@dataclass(frozen=True)
class Case:
    key: str
    game: mistakes.Played
    seat: int
    memory: int
    appraise: Appraise


def are_offered(game: str) -> bool:
    tutor = catalog.listing_of(game).tutor
    return tutor is not None and tutor.appraise is not None


def review_or_case(table: TableState, person: Person) -> Json | Case:
    """The review if it is kept, or else all that is needed to make it without the database."""
    seat = table.require_seat(person).number
    table.require_status(Status.FINISHED)
    tutor = catalog.listing_of(table.game).tutor
    if tutor is None or tutor.appraise is None:
        raise Conflict("no_review", _("This game has no review."))
    key = f"review:{table.id}:{seat}"
    kept: Json | None = cache.get(key)
    if kept is not None:
        return kept
    throttling.enforce(REVIEWS, person.id)
    steps = Step.objects.filter(table=table.id).order_by("number").values_list("body", flat=True)
    game = mistakes.Played(
        table.game, table.rules_version, table.seat_count, table.options, table.chance, list(steps)
    )
    return Case(key, game, seat, tutor.memory, tutor.appraise)


def review_of(case: Case) -> Json:
    """Waits for other processes. Someone who asked twice may have had it made meanwhile."""
    review: Json | None = cache.get(case.key)
    if review is None:
        review = _made(case)
        cache.set(case.key, review, _KEPT_SECONDS)
    return review


def _made(case: Case) -> Json:
    decisions, total = run_in_bot_pool(mistakes.decisions_in, case.game, case.seat, case.memory)

    def appraise(sight: Sight, prompt: Prompt, random: Random) -> Mapping[str, float]:
        """One at a time, so that a bot never waits behind a whole review."""
        return run_in_bot_pool(case.appraise, sight, prompt, random)

    costliest = [
        {
            "move": mistake.decision.move,
            "view": mistake.decision.sight.view,
            "chosen": mistake.decision.chosen,
            "better": mistake.better,
            "cost": round(mistake.cost, 1),
        }
        for mistake in mistakes.costliest(decisions, appraise, Random(case.key))
    ]
    return {"choices": total, "judged": len(decisions), "mistakes": costliest}
