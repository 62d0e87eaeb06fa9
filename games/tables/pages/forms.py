"""What pages with forms share."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

from django.contrib import messages
from django.db.models import Model, QuerySet
from django.http import Http404, HttpRequest, QueryDict
from django.views.decorators.http import require_http_methods

from games.engine.refusals import Refusal
from games.tables import wire

ModelT = TypeVar("ModelT", bound=Model)
form_methods = require_http_methods(["GET", "HEAD", "POST"])


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


@contextmanager
def refusals_shown(request: HttpRequest) -> Iterator[None]:
    """At the top of the page, which is drawn again with all that was typed."""
    try:
        yield
    except Refusal as refusal:
        messages.error(request, wire.sentence_of(refusal))


def one_of(rows: QuerySet[ModelT], key: object) -> ModelT:
    text = str(key)
    row = rows.filter(pk=int(text)).first() if text.isdecimal() and len(text) < 18 else None
    if row is None:
        raise Http404
    return row
