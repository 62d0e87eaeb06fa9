"""The three ways in from the front page: alone, with friends, and in one room."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games import catalog
from games.common import links


@require_safe
@never_cache
def alone(request: HttpRequest) -> HttpResponse:
    return render(request, "lobby/alone.html", {"listings": catalog.LISTINGS})


@require_safe
@never_cache
def with_friends(request: HttpRequest) -> HttpResponse:
    return render(request, "lobby/with_friends.html", {"listings": catalog.LISTINGS})


@require_safe
@never_cache
def in_one_room(request: HttpRequest) -> HttpResponse:
    context = {"tv": links.absolute_url(request, reverse("tv"))}
    return render(request, "lobby/in_one_room.html", context)
