"""Hints: who may have one, and how the game's tutor is request for it."""

from dataclasses import dataclass
from random import Random

from django.utils.translation import gettext

from accounts.rate_limits import RateLimit
from games import catalog
from games.bots.base import Sight
from games.bots.tutoring import Hint, Tutor
from games.common import throttling
from games.common.bot_pool import run_in_bot_pool
from games.common.person import Person
from games.engine.refusals import Conflict, Forbidden
from games.engine.text import phrase as _
from games.engine.values import Json, Prompt
from games.tables.domain.state import TableState
from games.tables.models import Status
from games.tables.queries import history

HINTS = RateLimit("hints", 60, per_player=30, per_address=300)


@dataclass(frozen=True)
class HintRequest:
    """All that a tutor needs to give a hint, so that it can do so without the database."""

    tutor: Tutor
    sight: Sight
    prompt: Prompt
    # Seeds the tutor, so that asking twice gives the same hint. It is not the table's secret seed.
    seed: str
    names: list[str]


def _is_practice(table: TableState, seat: int) -> bool:
    """Whether the game counts for nothing, and the other seats all began as bots.

    Seats that bots took over later do not count, so that nobody's leaving unlocks hints.
    """
    others = set(range(table.seat_count)) - {seat}
    return not (table.rated or table.competition_id) and others <= set(table.match.bots)


def prepare_request(table: TableState, person: Person, key: str | None) -> HintRequest:
    """Checks that this person may have a hint, and gathers what their seat has seen."""
    seat = table.require_seat(person).number
    table.require_status(Status.PLAYING)
    tutor = catalog.listing_of(table.game).tutor
    if tutor is None:
        raise Forbidden("no_hints", _("This game has no hints."))
    if not _is_practice(table, seat):
        raise Forbidden("no_hints", _("Hints are only for unrated games against bots alone."))
    prompt = next((each for each in table.match.prompts(seat) if key in (None, each.key)), None)
    if prompt is None:
        raise Conflict("prompt_gone", _("The game is not waiting for that move from you."))
    throttling.enforce(HINTS, person.id)
    events = history.events_after(table, seat, max(table.cursor(seat) - tutor.memory, 0))
    sight = Sight(seat, table.match.view(seat), events)
    names = [each.name for each in table.seats]
    return HintRequest(tutor, sight, prompt, f"{table.id} {prompt.key}", names)


def compute_hint(request: HintRequest) -> Json:
    """Asks the tutor for a hint. It waits for the bot pool, so keep it off the database threads."""
    hint: Hint | None = run_in_bot_pool(
        request.tutor.advise, request.sight, request.prompt, Random(request.seed)
    )
    if hint is None:
        raise Conflict("no_advice", _("There is no hint for this question."))
    reason = hint.reason.render(gettext, request.names)
    return {"prompt": request.prompt.key, "choice": list(hint.choice), "reason": reason}
