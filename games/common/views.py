"""Helpers for the views of several apps."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render


def dead_link(request: HttpRequest, why: str) -> HttpResponse:
    """The 404 page for a link that no longer works. `why` should say how to get another."""
    return render(request, "dead_link.html", {"why": why}, status=404)
