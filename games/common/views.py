"""Pages that several apps show."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render


def dead_link(request: HttpRequest, why: str) -> HttpResponse:
    """`why` also says how to get another."""
    return render(request, "dead_link.html", {"why": why}, status=404)
