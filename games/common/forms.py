"""What pages with forms share."""

from collections.abc import Container, Iterator
from contextlib import contextmanager
from typing import TypeVar

from django.contrib import messages
from django.db.models import Model, QuerySet
from django.http import Http404, HttpRequest, QueryDict
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods

from games import catalog
from games.common import serialization
from games.engine.refusals import Refusal

ModelT = TypeVar("ModelT", bound=Model)
form_methods = require_http_methods(["GET", "HEAD", "POST"])


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def posted_by(request: HttpRequest, *actions: str) -> QueryDict | None:
    """For a page of several forms, whose buttons each name an action."""
    return request.POST if request.POST.get("action") in actions else None


def show_refusal(request: HttpRequest, refusal: Refusal) -> int:
    """At the top of the next page. Returns the status for one that is drawn again."""
    messages.error(request, serialization.sentence_of(refusal))
    return refusal.status


@contextmanager
def refusals_shown(request: HttpRequest) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        show_refusal(request, refusal)


def game_choices(games: Container[str]) -> list[tuple[str, str]]:
    return [
        (game, listing.about.title.render(gettext))
        for game, listing in catalog.LISTINGS.items()
        if game in games
    ]


def one_of(rows: QuerySet[ModelT], key: object) -> ModelT:
    text = str(key)
    row = rows.filter(pk=int(text)).first() if text.isdecimal() and len(text) < 18 else None
    if row is None:
        raise Http404
    return row
