"""Helpers for views that handle forms."""

from collections.abc import Container, Iterator
from contextlib import contextmanager

from django.contrib import messages
from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods

from games import catalog
from games.common import serialization
from games.engine.refusals import Refusal

require_get_or_post = require_http_methods(["GET", "HEAD", "POST"])


def post_data(request: HttpRequest) -> QueryDict | None:
    """The data to bind a form to: `request.POST`, or None if the request is no POST."""
    return request.POST if request.method == "POST" else None


def post_data_for(request: HttpRequest, *actions: str) -> QueryDict | None:
    """`request.POST` if its `action` is one of these, or else None. For pages of several forms."""
    return request.POST if request.POST.get("action") in actions else None


def show_refusal(request: HttpRequest, refusal: Refusal) -> int:
    """Adds a refusal to Django's messages. Returns its HTTP status, for rendering a form again."""
    messages.error(request, serialization.refusal_message(refusal))
    return refusal.status


@contextmanager
def refusals_shown(request: HttpRequest) -> Iterator[None]:
    """Catches a refusal raised in the block, and adds it to Django's messages."""
    try:
        yield
    except Refusal as refusal:
        show_refusal(request, refusal)


def game_choices(games: Container[str]) -> list[tuple[str, str]]:
    """The choices of a form field that picks one of these games."""
    return [
        (game, listing.about.title.render(gettext))
        for game, listing in catalog.LISTINGS.items()
        if game in games
    ]
