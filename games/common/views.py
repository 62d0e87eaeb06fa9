"""Helpers for the views of several apps."""

from typing import TypeVar

from django.db.models import Model, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

ModelT = TypeVar("ModelT", bound=Model)


def dead_link(request: HttpRequest, why: str) -> HttpResponse:
    """The 404 page for a link that no longer works. `why` should say how to get another."""
    return render(request, "dead_link.html", {"why": why}, status=404)


def get_row_or_404(rows: QuerySet[ModelT], key: object) -> ModelT:
    """The row with this primary key, or Http404. The key may be any posted value."""
    text = str(key)
    row = rows.filter(pk=int(text)).first() if text.isdecimal() and len(text) < 18 else None
    if row is None:
        raise Http404
    return row
