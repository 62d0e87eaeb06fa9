"""The JSON that is embedded in a table's page for its script to start from."""

from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext

from games import catalog
from games.common import links, serialization
from games.engine.values import Json
from games.tables.domain import clocks
from games.tables.domain.state import TableState
from games.tables.learning import reviews, tutorials
from games.tables.models import Status
from games.tables.queries import history
from games.tables.queries.serializers import table_for
from games.tables.services import visits

# A page opened this early in a game plays its opening, such as the draw for dealer.
_OPENING_EVENTS = 12
_MAX_RECAP_EVENTS = 40


def initial_data_for(request: HttpRequest, table: TableState, player_id: int | None) -> Json:
    """All that a page's script needs to draw the table. For a large screen, `player_id` is None."""
    viewer = table.viewer(player_id)
    opening = table.cursor(viewer) <= _OPENING_EVENTS
    link = links.absolute_url(request, reverse("table", args=[table.id]))
    reachable = links.is_shareable(link)
    return {
        "table": table_for(table, player_id),
        "opening": history.events_after(table, viewer, 0) if opening else [],
        "missed": _missed_events(table, player_id) if player_id else [],
        "now": serialization.timestamp(timezone.now()),
        "csrf": get_token(request),
        "invitation": {
            "link": link,
            "reachable": reachable,
            "qr": links.qr_code(link) if reachable and table.status == Status.OPEN else None,
        },
        "game": _game_json(table),
        "guided": viewer is not None and tutorials.is_guided(request, table),
    }


def _missed_events(table: TableState, player_id: int) -> list[Json]:
    """The events to recap for a returning player. Reloading a live game's page brings none."""
    viewer, visit = table.viewer(player_id), visits.last_visit(table.id, player_id)
    if viewer is None or not table.started or table.ended:
        return []
    if clocks.is_live(table) and not (table.paused_at or table.seats[viewer].away):
        return []
    seen, cursor = visits.seen_up_to(table, player_id), table.cursor(viewer)
    reloaded = visits.is_present(visit) and cursor - seen < _OPENING_EVENTS
    if reloaded or (cursor <= _OPENING_EVENTS and not seen):
        return []
    # A pause is when people forget, so its recap goes further back.
    seen = min(seen, cursor - _OPENING_EVENTS) if table.paused_at else seen
    return history.events_after(table, viewer, max(seen, cursor - _MAX_RECAP_EVENTS, 0))


def _game_json(table: TableState) -> Json:
    listing = catalog.listing_of(table.game)
    about, rules = listing.about, table.rules
    return {
        "title": about.title.render(gettext),
        "scored": rules.scored,
        "hints": listing.tutor is not None,
        "reviews": reviews.are_offered(table.game),
        "levels": listing.distinct_levels,
        "timers": [
            {"name": name, "label": label.render(gettext), "live": rules.live_seconds[name]}
            for name, label in about.timer_labels.items()
        ],
        "menus": [
            {
                "option": menu.option,
                "label": menu.label.render(gettext),
                "choices": [[value, label.render(gettext)] for value, label in menu.choices],
                "rare": menu.rare,
            }
            for menu in about.menus
        ],
    }
